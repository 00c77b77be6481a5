import type { BrowserWindow } from 'electron';
import { app } from 'electron';
import { logFault } from './log';
import type { Page } from './page';

/** A page that has hung must not keep the window open. */
const ANSWER_MILLISECONDS = 5000;

/** Holds the window open until the page has handed over its run and `finish` has saved it all. */
export function closeByHandshake(
  window: BrowserWindow,
  page: Page,
  finish: () => Promise<void>,
): { readyToClose: () => void } {
  let answer: (() => void) | undefined;

  async function close(): Promise<void> {
    await new Promise<void>((resolve) => {
      answer = resolve;
      setTimeout(resolve, page.isListening ? ANSWER_MILLISECONDS : 0);
      page.report({ type: 'closing' });
    });
    await finish().catch(logFault);
    window.destroy();
  }

  window.on('close', (event) => {
    event.preventDefault();
    if (!answer) void close();
  });
  // Windows shuts down without closing windows first.
  window.on('query-session-end', () => window.close());
  // electron-store's writer listens for these too, and alone it would end the process at once.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => app.quit());
  return { readyToClose: () => answer?.() };
}
