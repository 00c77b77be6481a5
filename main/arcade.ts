import type { BrowserWindow } from 'electron';
import { app, shell } from 'electron';
import { Attention } from './attention';
import { closeByHandshake } from './closing';
import type { Launch } from './command-line';
import { reloadAfterCrash } from './crashes';
import { electronStoreDisk } from './electron-store-disk';
import { watchFullscreen } from './fullscreen';
import type { Launches } from './launches';
import { logFault } from './log';
import { Page } from './page';
import { PLACEMENT, placeWindow, savePlacement } from './placement';
import type { Handlers } from './requests';
import { answerRequest } from './requests';
import { retitled } from './export-name';
import { Sharing } from './sharing';
import { SCAN_DELAY_MS } from './speed-tricks';
import { JsonStore } from './storage/json-store';
import { openStorage } from './storage/storage';
import { askInDialog, askOnPage, mayQuit } from './unsaved';

const MAX_FAULT_LENGTH = 20_000;

/** Opens the player's data, shows the window, and gives the function that answers the page. */
export function openArcade(
  window: BrowserWindow,
  launches: Launches,
): (name: unknown, args: unknown) => unknown {
  const page = new Page(window);
  reloadAfterCrash(window, page);
  const folder = app.getPath('userData');
  const disk = electronStoreDisk(folder);
  const storage = openStorage({ disk, report: (report) => page.report(report) });
  const placement = new JsonStore(storage.files, PLACEMENT);

  const attention = new Attention(window, page);
  const sharing = new Sharing(window, page, storage);
  let askNext = askInDialog(window);
  const closing = closeByHandshake(window, page, async (ordered) => {
    const ask = askNext;
    askNext = askInDialog(window);
    await savePlacement(window, placement);
    return mayQuit(window, storage, ask, ordered);
  });
  placeWindow(window, placement.value);
  watchFullscreen(window, storage.settings, page);
  launches((launch) => obey(launch, window, page, sharing));

  const handlers: Handlers = {
    ...storage.requests,
    open() {
      // After this answer has gone, so that the page knows its settings before any report.
      setImmediate(() => page.release());
      setTimeout(() => void storage.ready().catch(logFault), SCAN_DELAY_MS);
      return { ...storage.opening(), version: app.getVersion(), focused: attention.focused };
    },
    saveSettings(value) {
      const isSwitched = value.fullscreen !== storage.settings.value.fullscreen;
      const saved = storage.requests.saveSettings(value);
      if (isSwitched) window.setFullScreen(value.fullscreen);
      return saved;
    },
    async exportRun(id, title) {
      const run = await storage.requests.readRun(id);
      if (run === null) page.notice('That run’s file is missing or damaged.');
      if (run === null) return false;
      return sharing.exportRun(title === undefined ? run : retitled(run, title));
    },
    exportText: (extension, name, text) => sharing.exportText(extension, name, text),
    openDataFolder() {
      // Not awaited: on Linux it may not settle until the file manager closes.
      void shell.openPath(folder).then((failure) => {
        if (failure) page.notice(`No file manager could be opened on ${folder}.`);
      });
    },
    chooseImport: (what) => sharing.chooseImport(what),
    addDropped: (sources) => sharing.receive(sources),
    nextImport: () => sharing.imports.next(),
    cancelImport: () => sharing.imports.cancel(),
    exportBackup: () => sharing.exportBackup(),
    previewMerge: () => sharing.merging.preview(),
    merge: () => sharing.merging.merge(),
    dismissMerge: () => sharing.merging.dismiss(),
    setPlaying: (playing) => attention.setPlaying(playing),
    logFault: (text) => logFault(text.slice(0, MAX_FAULT_LENGTH)),
    quit(choice) {
      askNext = askOnPage(page, choice);
      window.close();
    },
    ...closing,
  };
  return (name, args) => answerRequest(handlers, name, args);
}

function obey(launch: Launch, window: BrowserWindow, page: Page, sharing: Sharing): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  if (launch.fullscreen) window.setFullScreen(true);
  window.show();
  if (launch.request) page.report({ type: 'gameRequested', request: launch.request });
  if (launch.files.length > 0) void sharing.receive(launch.files);
}
