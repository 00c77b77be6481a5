import type { BaseSetup } from './rules';

/** Colours for a player's craft. A run names each player's in its setup, and only views read it. */
export interface PaintJob {
  id: string;
  name: string;
  /** Both are written like `#00c8ff`. */
  body: string;
  trim: string;
}

/** For a state to keep for its view: each seat's id, or nothing. */
export function paintsIn({ players }: BaseSetup): string[] {
  return players.map(({ paint }) => paint ?? '');
}

/** Undefined for a player who wears the usual colours, or a paint that this version lacks. */
export function paintOf(
  jobs: readonly PaintJob[],
  { paints }: { paints: readonly string[] },
  seat: number,
): PaintJob | undefined {
  return jobs.find(({ id }) => id === paints[seat]);
}
