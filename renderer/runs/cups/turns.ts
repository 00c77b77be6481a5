// Whose turn it is, and what a try does to the table.
import type { Best, Entrant, Entry, Table } from '#formats/cup';
import { betterOf } from '#formats/cup-table';
import type { RunFile, RunSummary } from '#formats/run';
import { summarise } from '#formats/run';
import { findGame } from '#games/catalogue';
import { standingsOf } from './standings';

export const FRESH_ENTRY: Entry = { tries: 0, best: null, hasPassed: false, pending: null };

export interface Turn {
  entrant: Entrant;
  round: number;
}

/** A run that its game can rank beats any that it cannot, such as a race that was not finished. */
export function rankOf({ game, result }: Pick<RunSummary, 'game' | 'result'>): number[] {
  return result.rank ? [1, ...result.rank] : [0, findGame(game)?.shareDone?.(result.stats) ?? 0];
}

export function bestOf(file: RunFile | RunSummary): Best {
  const run = 'format' in file ? summarise(file) : file;
  return { run: run.id, result: run.result, marks: run.marks, rank: rankOf(run) };
}

/** At this computer. A bot knows only its own game. */
export function triesLeft({ cup }: Table, { entrant: { is, entries }, round }: Turn): number {
  const { game, tries } = cup.rounds[round];
  if (is.kind === 'hand-in' || (is.kind === 'bot' && is.game !== game)) return 0;
  return tries - entries[round].tries;
}

/** All that are still to come. The leader opens each round, so those behind can learn by watching. */
export function turnsOf(table: Table): Turn[] {
  return table.cup.rounds.flatMap((_, round) =>
    standingsOf(table, round)
      .map(({ entrant }) => ({ entrant, round }))
      .filter((turn) => triesLeft(table, turn) > 0 && !turn.entrant.entries[round].hasPassed),
  );
}

export function changeEntrant(
  table: Table,
  id: string,
  change: (entrant: Entrant) => Partial<Entrant>,
): Table {
  const entrants = table.entrants.map((each) =>
    each.id === id ? { ...each, ...change(each) } : each,
  );
  return { ...table, entrants };
}

function changeEntry(table: Table, turn: Turn, change: (entry: Entry) => Partial<Entry>): Table {
  return changeEntrant(table, turn.entrant.id, ({ entries }) => ({
    entries: entries.with(turn.round, { ...entries[turn.round], ...change(entries[turn.round]) }),
  }));
}

/** The try is spent from now on, whatever becomes of it. */
export function withTryBegun(table: Table, turn: Turn, attempt: string): Table {
  return changeEntry(table, turn, ({ tries }) => ({ tries: tries + 1, pending: attempt }));
}

/** With no run, the try was lost before its first save. */
export function withTryEnded(table: Table, turn: Turn, run: RunFile | RunSummary | null): Table {
  return changeEntry(table, turn, ({ best }) => ({
    best: betterOf(best, run && bestOf(run)),
    pending: null,
  }));
}

export function withPass(table: Table, turn: Turn): Table {
  return changeEntry(table, turn, () => ({ hasPassed: true }));
}
