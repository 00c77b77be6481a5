import type { BrowserWindow } from 'electron';
import { app } from 'electron';
import { logFault } from './log';
import type { Page } from './page';

/** A page that has hung must not keep the window open. */
const ANSWER_MILLISECONDS = 5000;
/** One that has answered is packing a run, which on a busy machine can take far longer. */
const HANDOVER_MILLISECONDS = 60_000;

/**
 * Holds the window open until the page has handed over its run and `mayClose` agrees. Its signal is
 * aborted when the system has ordered the end, so that there is nobody to ask.
 */
export function closeByHandshake(
  window: BrowserWindow,
  page: Page,
  mayClose: (ordered: AbortSignal) => Promise<boolean>,
): { preparingToClose: () => void; readyToClose: () => void } {
  const order = new AbortController();
  let answer: (() => void) | undefined;
  let timer: NodeJS.Timeout | undefined;

  function waitAtMost(milliseconds: number): void {
    clearTimeout(timer);
    if (answer) timer = setTimeout(answer, milliseconds);
  }

  async function close(): Promise<void> {
    await new Promise<void>((resolve) => {
      answer = resolve;
      waitAtMost(page.isListening ? ANSWER_MILLISECONDS : 0);
      if (page.isListening) page.report({ type: 'closing' });
    });
    const isAgreed = await mayClose(order.signal).catch((error: unknown) => {
      logFault(error);
      return true;
    });
    if (isAgreed) window.destroy();
    else answer = undefined;
  }

  window.on('close', (event) => {
    event.preventDefault();
    if (!answer) void close();
  });
  // Windows shuts down without closing windows, and ends the process at once unless asked to wait.
  window.on('query-session-end', (event) => {
    event.preventDefault();
    window.close();
  });
  // electron-store's writer listens for these too, and alone it would end the process at once.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    process.on(signal, () => {
      order.abort();
      app.quit();
    });
  }
  return {
    preparingToClose: () => waitAtMost(HANDOVER_MILLISECONDS),
    readyToClose: () => answer?.(),
  };
}
