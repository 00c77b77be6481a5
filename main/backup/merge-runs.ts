// Which of another arcade's runs are new here, and what becomes of a game that both have.
import { isDeepStrictEqual } from 'node:util';
import { MAX_UNFINISHED_RUNS } from '#formats/limits';
import type { RunFile, RunSummary } from '#formats/run';
import { summarise } from '#formats/run';
import type { UnfinishedRun } from '#formats/unfinished';
import type { Storage } from '../storage/storage';
import { ownerOf } from '../storage/unfinished-runs';

interface MergedRuns {
  /** Their ids. Runs are read one at a time, as they are stored. */
  added: string[];
  reclaimed: string[];
  known: number;
  unfinished: UnfinishedRun[];
  /** Unfinished games, of either side, that cannot stay under Continue and so go to History. */
  ended: RunFile[];
}

/** Gives a run's seats our ids for its players. */
export function reseated(run: RunFile, ids: ReadonlyMap<string, string>): RunFile {
  if (run.format === 1) return run;
  const seats = run.seats.map(({ player, name }) => ({
    player: player && (ids.get(player) ?? player),
    name,
  }));
  return { ...run, seats };
}

export async function mergeRuns(
  ours: Storage,
  theirs: Storage,
  ids: ReadonlyMap<string, string>,
): Promise<MergedRuns> {
  const here = new Map((await ours.runs.summaries()).map((run) => [run.id, run]));
  const incoming = await theirs.runs.summaries();
  const added = incoming.filter(({ id }) => !here.has(id));
  const reclaimed = incoming.filter(
    ({ id, origin }) => origin === 'local' && here.get(id)?.origin === 'guest',
  );
  const finished = new Map([...here.values()].filter(endsAttempt).map((run) => [run.attempt, run]));
  const open = new Map((await unfinishedIn(ours)).map(({ run }) => [summarise(run).attempt, run]));
  const [unfinished, ended]: [UnfinishedRun[], RunFile[]] = [[], []];

  for (const { id, attempt, result } of [...added, ...reclaimed].filter(endsAttempt)) {
    const ourGame = open.get(attempt);
    if (!ourGame || ourGame.result.ticks > result.ticks) continue;
    if (partsFrom(ourGame, theirs.runs.read(id))) ended.push(ourGame);
    open.delete(attempt);
  }
  for (const { run: found, started } of await unfinishedIn(theirs)) {
    const run = reseated(found, ids);
    const summary = summarise(run);
    const [ourGame, ourEnd] = [open.get(summary.attempt), finished.get(summary.attempt)];
    const rival = ourGame ?? (ourEnd && ours.runs.read(ourEnd.id));
    const alike = [...open.values()].filter(
      (other) => ownerOf(summarise(other)) === ownerOf(summary),
    );
    if (here.get(run.id)?.origin === 'local') continue;
    if (rival && rival.result.ticks >= run.result.ticks) {
      if (partsFrom(run, rival) && !here.has(run.id)) ended.push(run);
    } else if (!ourGame && alike.length >= MAX_UNFINISHED_RUNS) {
      if (!here.has(run.id)) ended.push(run);
    } else {
      if (ourGame && partsFrom(ourGame, run)) ended.push(ourGame);
      open.set(summary.attempt, run);
      unfinished.push({ run, started });
    }
  }
  const idsOf = (runs: RunSummary[]): string[] => runs.map(({ id }) => id);
  const known = incoming.length - added.length - reclaimed.length;
  return { added: idsOf(added), reclaimed: idsOf(reclaimed), known, unfinished, ended };
}

function endsAttempt({ origin, result }: RunSummary): boolean {
  return origin === 'local' || result.over;
}

/** Whether a game was played on differently in the two arcades, and is not just the other's start. */
function partsFrom(shorter: RunFile, longer: RunFile | null): boolean {
  // Format 1's checkpoints are the first part of a later one's.
  return shorter.checkpoints.some(
    (numbers, at) =>
      !isDeepStrictEqual(numbers, longer?.checkpoints.at(at)?.slice(0, numbers.length)),
  );
}

/** The latest first. */
async function unfinishedIn(storage: Storage): Promise<UnfinishedRun[]> {
  const reads = storage
    .opening()
    .unfinished.map(({ run }) => storage.requests.readUnfinished(run.attempt));
  return (await Promise.all(reads)).filter((each) => each !== null);
}
