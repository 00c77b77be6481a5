/**
 * A run leaves behind far more pixels and sound than script objects, so the collector sees no hurry
 * and memory creeps up from game to game. Between runs there is time to insist.
 */
export function sweepMemory(): void {
  const { gc } = window as unknown as { gc: (options: object) => void };
  gc({ type: 'major', execution: 'sync', flavor: 'last-resort' });
}
