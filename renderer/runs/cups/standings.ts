import type { Entrant, Table } from '#formats/cup';
import { compareRanks } from '#formats/cup-table';

/** Null where they have no score. */
type RoundPlace = { place: number; points: number } | null;

export interface Standing {
  entrant: Entrant;
  place: number;
  points: number;
  rounds: RoundPlace[];
}

/** Equals share a place, and the next is left out: 1, 2, 2, 4. */
function placeAmong(ranks: readonly (number[] | undefined)[], own: number[]): number {
  return 1 + ranks.filter((other) => other && compareRanks(other, own) < 0).length;
}

/**
 * After so many rounds, the best first. A round gives its winner as many points as there are
 * people, and one less for each place. Equal points go to more wins, then more seconds, and so on.
 */
export function standingsOf({ cup, entrants }: Table, rounds = cup.rounds.length): Standing[] {
  const byRound = Array.from({ length: rounds }, (_, round) => {
    const ranks = entrants.map(({ entries }) => entries[round].best?.rank);
    return ranks.map((rank): RoundPlace => {
      const place = rank && placeAmong(ranks, rank);
      return place ? { place, points: entrants.length + 1 - place } : null;
    });
  });
  const rows = entrants.map((entrant, row) => {
    const own = byRound.map((places) => places[row]);
    const points = own.reduce((sum, each) => sum + (each?.points ?? 0), 0);
    const bestFirst = own.map((each) => each?.points ?? 0).sort((a, b) => b - a);
    return { entrant, points, rounds: own, rank: [points, ...bestFirst] };
  });
  const ranks = rows.map(({ rank }) => rank);
  return rows
    .map(({ rank, ...row }) => ({ ...row, place: placeAmong(ranks, rank) }))
    .sort((a, b) => a.place - b.place);
}
