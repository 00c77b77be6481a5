import type { BrowserWindow } from 'electron';
import { dialog } from 'electron';
import { logFault } from './log';
import type { Page } from './page';
import { PAGE_URL } from './protocol';

const MAX_FAILED_STARTS = 3;

/** A new page finds the interrupted run among the suspended ones. */
export function reloadAfterCrash(window: BrowserWindow, page: Page): void {
  let failedStarts = 0;
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    logFault(`The page’s process ended: ${reason}, exit code ${exitCode}.`);
    failedStarts = page.isListening ? 0 : failedStarts + 1;
    page.hold();
    if (failedStarts === MAX_FAILED_STARTS) {
      dialog.showErrorBox('Glass Arcade cannot start', 'See logs/faults.log in its data folder.');
      window.close();
      return;
    }
    if (failedStarts === 0) {
      page.notice('The arcade crashed and has restarted: a game in play is kept under Continue.');
    }
    // Loading from inside this event can crash the main process.
    setImmediate(() => {
      if (!window.isDestroyed()) window.loadURL(PAGE_URL).catch(logFault);
    });
  });
}
