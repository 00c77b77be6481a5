import { TICKS_PER_SECOND } from '#formats/limits';
import { Clock } from '#engine/clock';

/** Called once a frame with the time since the last one. It answers how many ticks to run. */
export type Loop = (elapsedMs: number) => number;

/** The first loop that everybody writes. */
export function tickEveryFrame(): Loop {
  return () => 1;
}

/** The usual repair. It forgets the time left over, and it can never catch up. */
export function skipEarlyFrames(): Loop {
  let waitedMs = 0;
  return (elapsedMs) => {
    waitedMs += elapsedMs;
    if (waitedMs < 1000 / TICKS_PER_SECOND) return 0;
    waitedMs = 0;
    return 1;
  };
}

/** What every game in this arcade does. */
export function tickByTheClock(): Loop {
  const clock = new Clock();
  clock.restart();
  return (elapsedMs) => clock.advance(elapsedMs);
}
