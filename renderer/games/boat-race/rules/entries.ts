import type { Content } from './content';
import type { Setup } from './setup';
import type { Entry } from './world';

export function placeOfId(records: readonly { id: string }[], wanted: string): number {
  return records.findIndex(({ id }) => id === wanted);
}

/** The players, and then enough rivals to fill the grid. */
export function entriesOf(content: Content, { players }: Setup): Entry[] {
  const isTaken = (kind: string): number => Number(players.some(({ boat }) => boat === kind));
  const spareBoats = content.boats.map(({ id }) => id).sort((a, b) => isTaken(a) - isTaken(b));
  const rivals = content.rivals
    .map(({ captain, boat }, rival) => ({ captain, boat, rival }))
    .filter(({ captain }) => players.every((player) => player.captain !== captain))
    .slice(0, Math.max(0, content.race.boats - players.length))
    .map((rival, turn) => ({ ...rival, boat: rival.boat ?? spareBoats[turn % spareBoats.length] }));
  return [...players.map((player) => ({ ...player, rival: null })), ...rivals].map(
    ({ boat, captain, rival }, seat) => ({
      seat,
      kind: placeOfId(content.boats, boat),
      captain: placeOfId(content.captains, captain),
      rival,
      refits: [],
    }),
  );
}
