import { ignoreEvent } from '#engine/rules';
import type { Watcher } from '#runs/checking';

const REDRAW_MS = 250;
const ERASE_LINE = '\r\u001b[K';

interface Terminal {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** A small file can hold hours of play, so a person is shown how far the work is. A script is not. */
export function withProgress<Result>(
  terminal: Terminal,
  ticks: number,
  work: (watcher?: Watcher) => Result,
): Result {
  if (!terminal.isTTY) return work();
  let drawnAt = performance.now();
  try {
    return work({
      onEvent: ignoreEvent,
      onTick({ tick }) {
        if (performance.now() - drawnAt < REDRAW_MS) return;
        drawnAt = performance.now();
        const percent = Math.floor((100 * tick) / ticks);
        terminal.write(`${ERASE_LINE}Verifying: ${percent}% (tick ${tick} of ${ticks})`);
      },
    });
  } finally {
    terminal.write(ERASE_LINE);
  }
}
