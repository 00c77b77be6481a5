// Files that cross the edge of the data folder. Their paths come from the player, never the page.
import type { BrowserWindow, FileFilter } from 'electron';
import { app, dialog } from 'electron';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { BACKUP_EXTENSION } from '#formats/backup';
import type { Dropped, TextExtension } from '#formats/bridge';
import { CUP_EXTENSION, HAND_IN_EXTENSION } from '#formats/cup-names';
import { Refusal } from '#formats/refusal';
import type { RunFile } from '#formats/run';
import { RUN_EXTENSION } from '#formats/run';
import { writeRunText } from '#formats/run-text';
import { writeBackup } from './backup/backup-file';
import { Merging } from './backup/merging';
import { isArcade } from './backup/other-arcade';
import { textExportName, exportName } from './export-name';
import { ImportBatch } from './import-batch';
import type { Page } from './page';
import { causeOfFailedWrite } from './storage/disk';
import type { Storage } from './storage/storage';

const RUNS: FileFilter = { name: 'Glass Arcade runs', extensions: [RUN_EXTENSION] };
const BACKUPS: FileFilter = { name: 'Glass Arcade backups', extensions: [BACKUP_EXTENSION] };
const TEXTS = {
  html: { name: 'Web pages', extensions: ['html'] },
  js: { name: 'Bots', extensions: ['js'] },
  csv: { name: 'Spreadsheets', extensions: ['csv'] },
  [CUP_EXTENSION]: { name: 'Glass Arcade cups', extensions: [CUP_EXTENSION] },
  [HAND_IN_EXTENSION]: { name: 'Glass Arcade hand-ins', extensions: [HAND_IN_EXTENSION] },
} satisfies Record<TextExtension, FileFilter>;
const IMPORTS: FileFilter = {
  name: 'Runs, backups, cups, games and bots',
  extensions: [RUN_EXTENSION, BACKUP_EXTENSION, CUP_EXTENSION, HAND_IN_EXTENSION, 'html', 'js'],
};

type Writer = (path: string) => Promise<void>;

function textWriter(text: string): Writer {
  return (path) => writeFile(path, text, { flush: true });
}

export class Sharing {
  readonly imports = new ImportBatch((total) => this.page.report({ type: 'importWaiting', total }));
  readonly merging: Merging;

  constructor(
    private readonly window: BrowserWindow,
    private readonly page: Page,
    private readonly storage: Storage,
  ) {
    this.merging = new Merging(storage, (report) => page.report(report));
    // A file that crashed the page must not leave the rest to join the next import unasked.
    window.webContents.on('render-process-gone', () => void this.imports.cancel());
  }

  /** A backup or a data folder that comes alone is offered as a whole arcade. */
  async receive(sources: readonly Dropped[]): Promise<void> {
    if (sources.length === 1 && (await isArcade(sources[0]))) this.merging.receive(sources[0]);
    else await this.imports.add(sources);
  }

  exportBackup(): Promise<boolean> {
    // Sweden writes dates as ISO does, and this one is the player's own day.
    const name = `Glass Arcade ${new Date().toLocaleDateString('sv')}.${BACKUP_EXTENSION}`;
    return this.saveAs(name, BACKUPS, (path) => writeBackup(this.storage, path));
  }

  exportRun(run: RunFile): Promise<boolean> {
    return this.saveAs(exportName(run), RUNS, textWriter(writeRunText(run)));
  }

  exportText(extension: TextExtension, name: string, text: string): Promise<boolean> {
    return this.saveAs(textExportName(name, extension), TEXTS[extension], textWriter(text));
  }

  /** On Windows and Linux one dialog cannot offer both files and folders. */
  async chooseImport(what: 'files' | 'folder'): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: what === 'files' ? 'Import' : 'Import a folder',
      defaultPath: app.getPath('downloads'),
      filters: what === 'files' ? [IMPORTS, { name: 'All files', extensions: ['*'] }] : [],
      properties: [what === 'files' ? 'openFile' : 'openDirectory', 'multiSelections'],
    });
    if (filePaths.length > 0) await this.receive(filePaths);
  }

  private async saveAs(name: string, filter: FileFilter, write: Writer): Promise<boolean> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: 'Export',
      defaultPath: join(app.getPath('documents'), name),
      filters: [filter],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return false;
    try {
      await write(filePath);
      return true;
    } catch (error) {
      const failure = `${basename(filePath)} could not be written because ${causeOfFailedWrite(error)}. Choose another place.`;
      this.page.notice(error instanceof Refusal ? error.message : failure);
      return false;
    }
  }
}
