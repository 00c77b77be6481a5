// Boards and the history are views of one list of summaries.
import type { BoardQuery, RunPage, Whose } from '#formats/bridge';
import { BOARD_PLACES, HISTORY_PAGE_RUNS } from '#formats/limits';
import type { Player } from '#formats/players';
import { foldName, ownersOf, playersIn } from '#formats/players';
import type { RunSummary } from '#formats/run';
import { compareRuns } from '#formats/run';

export function historyPage(all: RunSummary[], page: number, game: string | null): RunPage {
  const dated = all
    .filter((run) => game === null || run.game === game)
    .map((run) => ({ run, time: Date.parse(run.date) }))
    .sort((a, b) => b.time - a.time || compareIds(b.run, a.run));
  const runs = dated.map(({ run }) => run);
  return pageOf(runs, page, HISTORY_PAGE_RUNS);
}

export function boardPage(
  all: RunSummary[],
  key: string,
  query: BoardQuery = {},
  players: readonly Player[] = [],
): RunPage {
  const { page = 0, bestOfEach = false, house = [] } = query;
  const rows = runsOf(rowsOf(all, key), query, players);
  const people = bestOfEach ? firstOfEachPerson(rows, players) : rows;
  return pageOf([...house, ...people].sort(compareRuns), page, BOARD_PLACES);
}

export function runsOf(
  runs: RunSummary[],
  { origin, player }: Whose,
  players: readonly Player[],
): RunSummary[] {
  // Matching a name against every player's is slow, and thousands of runs share a few names.
  const answers = new Map<string, boolean>();
  const isTheirs = (run: RunSummary): boolean => {
    const people = `${run.origin} ${run.seats.map((seat) => seat.player ?? '-').join()} ${run.name}`;
    const answer =
      answers.get(people) ?? ownersOf(run, players).some((owner) => owner?.id === player);
    answers.set(people, answer);
    return answer;
  };
  return runs.filter(
    (run) =>
      (origin === undefined || run.origin === origin) && (player === undefined || isTheirs(run)),
  );
}

export function placeOf(all: RunSummary[], id: string): { place: number; total: number } | null {
  const key = all.find((run) => run.id === id && ranks(run))?.board;
  if (!key) return null;
  const rows = rowsOf(all, key);
  return { place: rows.findIndex((run) => run.id === id) + 1, total: rows.length };
}

export function boardKeys(all: RunSummary[], game: string): string[] {
  const keys = new Set(all.filter(ranks).flatMap(({ board }) => board ?? []));
  return [...keys].filter((key) => key.startsWith(`${game}/`)).sort();
}

export function ranks({ board, result }: RunSummary): boolean {
  return board !== null && result.rank !== null;
}

function rowsOf(all: RunSummary[], key: string): RunSummary[] {
  const rows = all.filter((run) => run.board === key && ranks(run));
  return rows.sort((a, b) => compareRuns(a, b) || compareIds(a, b));
}

/** Ids break the last tie, so that a rebuilt list is the same list. */
function compareIds(a: RunSummary, b: RunSummary): number {
  return a.id < b.id ? -1 : 1;
}

function firstOfEachPerson(rows: RunSummary[], players: readonly Player[]): RunSummary[] {
  const seen = new Set<string>();
  return rows.filter((run) => {
    const person = personOf(run, players);
    return !seen.has(person) && seen.add(person);
  });
}

/** A pair counts as one person, whichever of them took the first seat. */
function personOf(run: RunSummary, players: readonly Player[]): string {
  const people =
    run.seats.length > 0 && run.origin === 'local'
      ? run.seats
      : [{ player: playersIn(run, players).at(0)?.id ?? null, name: run.name }];
  if (people.every(({ player }) => player === null)) return `name ${foldName(run.name)}`;
  return JSON.stringify(people.map(({ player, name }) => player ?? foldName(name)).sort());
}

function pageOf(runs: RunSummary[], page: number, size: number): RunPage {
  return { runs: runs.slice(page * size, (page + 1) * size), total: runs.length };
}
