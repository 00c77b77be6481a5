// Joining what two sources know of one cup: a hand-in and its table, or a backup and its arcade.
import type { Best, Entrant, Entry, Table } from './cup';
import { MAX_ENTRANTS } from './cup';
import { freeName } from './free-name';
import { MAX_NAME_LENGTH } from './limits';
import { foldName } from './players';
import { Refusal } from './refusal';

/** Below zero if the first is the better, and zero for a tie. */
export function compareRanks(a: readonly number[], b: readonly number[]): number {
  const differing = a.findIndex((value, place) => value !== b[place]);
  return differing < 0 ? 0 : b[differing] - a[differing];
}

/** Of two equal ones, the first. */
export function betterOf(a: Best | null, b: Best | null): Best | null {
  return a && (!b || compareRanks(a.rank, b.rank) <= 0) ? a : b;
}

function joinEntries(ours: Entry, theirs: Entry): Entry {
  return {
    tries: Math.max(ours.tries, theirs.tries),
    best: betterOf(ours.best, theirs.best),
    hasPassed: ours.hasPassed || theirs.hasPassed,
    pending: (theirs.tries > ours.tries ? theirs : ours).pending,
  };
}

/** A second person of one name is "Sam 2". */
export function freeEntrantName({ entrants }: Table, { id, name }: Entrant): string {
  return freeName(name.trim(), MAX_NAME_LENGTH, (each) =>
    entrants.some((other) => other.id !== id && foldName(other.name) === foldName(each)),
  );
}

/** Adds a row, or joins it to that person's. No try or score is lost, in whatever order they come. */
export function withEntrant(table: Table, comer: Entrant): Table {
  const { entrants } = table;
  const known = entrants.find(({ id }) => id === comer.id);
  const name = freeEntrantName(table, comer);
  if (!known) {
    if (entrants.length >= MAX_ENTRANTS)
      throw new Refusal(`The table is full: a cup holds at most ${MAX_ENTRANTS} people.`);
    return { ...table, entrants: [...entrants, { ...comer, name }] };
  }
  const isLater = known.is.kind === 'hand-in' && Date.parse(comer.date) > Date.parse(known.date);
  const joined = {
    ...known,
    ...(isLater && { name, picture: comer.picture, date: comer.date }),
    entries: known.entries.map((entry, round) => joinEntries(entry, comer.entries[round])),
  };
  return { ...table, entrants: entrants.with(entrants.indexOf(known), joined) };
}

/** Null if their people would not fit in one table. */
export function joinTables(ours: Table, theirs: Table): Table | null {
  const ids = new Set([...ours.entrants, ...theirs.entrants].map(({ id }) => id));
  return ids.size > MAX_ENTRANTS ? null : theirs.entrants.reduce(withEntrant, ours);
}
