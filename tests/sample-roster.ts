import type { Roster } from '#formats/players';
import { DEFAULT_PROGRESS } from '#formats/progress';
import { DEFAULT_PREFERENCES } from '#formats/settings';
import { freshPicture } from '../renderer/shell/ui/figures';

/** An id that follows from a name, so that two sample arcades agree on who is who. */
export const idOf = (name: string) => Buffer.from(name.padEnd(8)).toString('hex').slice(0, 16);

/** The first of them is the first player, and the current one. */
export function sampleRoster(...names: string[]): Roster {
  const players = [];
  for (const name of names) {
    const own = { preferences: DEFAULT_PREFERENCES, progress: DEFAULT_PROGRESS };
    const picture = freshPicture(players.map((each) => each.picture));
    players.push({ id: idOf(name), name, formerNames: [], picture, own: players[0] ? own : null });
  }
  return { players, current: players[0].id };
}
