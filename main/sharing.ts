// Files that cross the edge of the data folder. Their paths come from the player, never the page.
import type { BrowserWindow, FileFilter } from 'electron';
import { app, dialog } from 'electron';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Refusal } from '#formats/refusal';
import type { RunFile } from '#formats/run';
import { RUN_EXTENSION } from '#formats/run';
import { refuseOversized, writeRunText } from '#formats/run-text';
import { exportName } from './export-name';
import type { Page } from './page';
import { causeOf } from './storage/disk';

const RUNS: FileFilter = { name: 'Glass Arcade runs', extensions: [RUN_EXTENSION] };
const WEB_PAGES: FileFilter = { name: 'Web pages', extensions: ['html'] };

export class Sharing {
  constructor(
    private readonly window: BrowserWindow,
    private readonly page: Page,
  ) {}

  exportRun(run: RunFile): Promise<boolean> {
    return this.saveAs(exportName(run), RUNS, writeRunText(run));
  }

  exportOwnGame(html: string): Promise<boolean> {
    return this.saveAs('my-game.html', WEB_PAGES, html);
  }

  async chooseRunFile(): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Open a run',
      defaultPath: app.getPath('downloads'),
      filters: [RUNS, { name: 'All files', extensions: ['*'] }],
      properties: ['openFile'],
    });
    for (const path of filePaths) await this.openRunFile(path);
  }

  async openRunFile(path: string): Promise<void> {
    const fileName = basename(path);
    try {
      const found = await stat(path);
      if (!found.isFile()) throw new Refusal(`${fileName} is not a file.`);
      refuseOversized(found.size);
      this.page.report({ type: 'runFileOpened', fileName, bytes: await readFile(path) });
    } catch (error) {
      const unreadable = `${fileName} could not be opened because ${causeOf(error)}.`;
      this.page.notice(error instanceof Refusal ? error.message : unreadable);
    }
  }

  private async saveAs(name: string, filter: FileFilter, text: string): Promise<boolean> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: 'Export',
      defaultPath: join(app.getPath('documents'), name),
      filters: [filter],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return false;
    try {
      await writeFile(filePath, text, { flush: true });
      return true;
    } catch (error) {
      this.page.notice(`${basename(filePath)} could not be written because ${causeOf(error)}.`);
      return false;
    }
  }
}
