import type { BrowserWindow } from 'electron';
import { app, shell } from 'electron';
import { Attention } from './attention';
import { closeByHandshake } from './closing';
import type { Launch } from './command-line';
import { reloadAfterCrash } from './crashes';
import { watchFullscreen } from './fullscreen';
import type { Launches } from './launches';
import { logFault } from './log';
import { Page } from './page';
import { PLACEMENT, placeWindow, savePlacement } from './placement';
import type { Handlers } from './requests';
import { answerRequest } from './requests';
import { Sharing } from './sharing';
import { writeThroughElectronStore } from './storage/electron-store';
import { Library } from './storage/library';
import { PROGRESS, SETTINGS, Store } from './storage/store';
import { Suspended } from './storage/suspended';
import { Vault } from './storage/vault';

const MAX_FAULT_LENGTH = 20_000;

/** Opens the player's data, shows the window, and gives the function that answers the page. */
export async function openArcade(
  window: BrowserWindow,
  launches: Launches,
): Promise<(name: unknown, args: unknown) => unknown> {
  const page = new Page(window);
  reloadAfterCrash(window, page);
  const folder = app.getPath('userData');
  const vault = new Vault(folder, (report) => page.report(report), writeThroughElectronStore);
  const [placement, settings, progress, library, suspended] = await Promise.all([
    Store.open(vault, PLACEMENT),
    Store.open(vault, SETTINGS),
    Store.open(vault, PROGRESS),
    Library.open(vault),
    Suspended.open(vault),
  ]);

  const attention = new Attention(window, page);
  const sharing = new Sharing(window, page);
  const closing = closeByHandshake(window, page, async () => {
    await savePlacement(window, placement);
    await library.settle();
    await vault.retry();
  });
  placeWindow(window, placement.value);
  watchFullscreen(window, settings, page);
  launches((launch) => obey(launch, window, page, sharing));

  const handlers: Handlers = {
    open() {
      // After this answer has gone, so that the page knows its settings before any report.
      setImmediate(() => page.release());
      return {
        settings: settings.value,
        progress: progress.value,
        suspended: suspended.list(),
        version: app.getVersion(),
        focused: attention.focused,
      };
    },
    saveSettings(value) {
      const isSwitched = value.fullscreen !== settings.value.fullscreen;
      const saved = settings.save(value);
      if (isSwitched) window.setFullScreen(value.fullscreen);
      return saved;
    },
    saveProgress: (value) => progress.save(value),
    saveRun: (run) => library.add(run),
    renameRun: (id, name) => library.rename(id, name),
    readRun: (id) => library.read(id),
    deleteRun: (id) => library.delete(id),
    listRuns: (pageNumber, game) => library.list(pageNumber, game),
    readBoard: (key) => library.board(key),
    listBoards: (game) => library.boardKeys(game),
    suspendRun: (run) => suspended.keep(run),
    readSuspended: (game) => suspended.read(game),
    dropSuspended: (game) => suspended.drop(game),
    async exportRun(id) {
      const run = await library.read(id);
      return run !== null && sharing.exportRun(run);
    },
    exportOwnGame: (html) => sharing.exportOwnGame(html),
    chooseRunFile: () => sharing.chooseRunFile(),
    openDataFolder() {
      // Not awaited: on Linux it may not settle until the file manager closes.
      void shell.openPath(folder).then((failure) => {
        if (failure) page.notice(`No file manager could be opened on ${folder}.`);
      });
    },
    setPlaying: (playing) => attention.setPlaying(playing),
    logFault: (text) => logFault(text.slice(0, MAX_FAULT_LENGTH)),
    quit: () => window.close(),
    readyToClose: closing.readyToClose,
  };
  return (name, args) => answerRequest(handlers, name, args);
}

function obey(launch: Launch, window: BrowserWindow, page: Page, sharing: Sharing): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  if (launch.fullscreen) window.setFullScreen(true);
  window.show();
  if (launch.request) page.report({ type: 'gameRequested', request: launch.request });
  for (const path of launch.files) void sharing.openRunFile(path);
}
