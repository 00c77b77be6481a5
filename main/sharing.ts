// Files that cross the edge of the data folder. Their paths come from the player, never the page.
import type { BrowserWindow, FileFilter } from 'electron';
import { app, dialog } from 'electron';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { RunFile } from '#formats/run';
import { RUN_EXTENSION } from '#formats/run';
import { writeRunText } from '#formats/run-text';
import { codeExportName, exportName } from './export-name';
import { ImportBatch } from './import-batch';
import type { Page } from './page';
import { causeOfFailedWrite } from './storage/disk';

const RUNS: FileFilter = { name: 'Glass Arcade runs', extensions: [RUN_EXTENSION] };
const CODE = {
  html: { name: 'Web pages', extensions: ['html'] },
  js: { name: 'Bots', extensions: ['js'] },
} satisfies Record<string, FileFilter>;
const IMPORTS: FileFilter = {
  name: 'Runs, games and bots',
  extensions: [RUN_EXTENSION, ...Object.keys(CODE)],
};

export class Sharing {
  readonly imports = new ImportBatch((total) => this.page.report({ type: 'importWaiting', total }));

  constructor(
    private readonly window: BrowserWindow,
    private readonly page: Page,
  ) {
    // A file that crashed the page must not leave the rest to join the next import unasked.
    window.webContents.on('render-process-gone', () => void this.imports.cancel());
  }

  exportRun(run: RunFile): Promise<boolean> {
    return this.saveAs(exportName(run), RUNS, writeRunText(run));
  }

  exportCode(extension: keyof typeof CODE, name: string, text: string): Promise<boolean> {
    return this.saveAs(codeExportName(name, extension), CODE[extension], text);
  }

  /** On Windows and Linux one dialog cannot offer both files and folders. */
  async chooseImport(what: 'files' | 'folder'): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: what === 'files' ? 'Import' : 'Import a folder of runs',
      defaultPath: app.getPath('downloads'),
      filters: what === 'files' ? [IMPORTS, { name: 'All files', extensions: ['*'] }] : [],
      properties: [what === 'files' ? 'openFile' : 'openDirectory', 'multiSelections'],
    });
    if (filePaths.length > 0) await this.imports.add(filePaths);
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
      const cause = causeOfFailedWrite(error);
      this.page.notice(
        `${basename(filePath)} could not be written because ${cause}. Choose another place.`,
      );
      return false;
    }
  }
}
