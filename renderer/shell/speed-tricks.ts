// What the page does only to be quicker or lighter.

/**
 * A run leaves behind far more pixels and sound than script objects, so the collector sees no hurry
 * and memory creeps up from game to game. Between runs there is time to insist.
 */
export function sweepMemory(): void {
  const { gc } = window as unknown as { gc: (options: object) => void };
  // The run's screens hold on to it until they have been taken down.
  setTimeout(() => gc({ type: 'major', execution: 'sync', flavor: 'last-resort' }));
}

/** A window that opens hidden reports no paint. */
const LONGEST_WAIT_FOR_PAINT_MS = 1000;

let firstPaint: Promise<unknown> | undefined;

/** Art, the games' typefaces and the lobby's lights wait for this, so that the lobby shows sooner. */
export function afterFirstPaint(): Promise<unknown> {
  return (firstPaint ??= new Promise((resolve) => {
    const observer = new PerformanceObserver((paints) => {
      if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve(undefined);
    });
    observer.observe({ type: 'paint', buffered: true });
    setTimeout(resolve, LONGEST_WAIT_FOR_PAINT_MS);
  }));
}

/** Slow work that starts each piece with this never holds up a press for more than one piece. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve));
}
