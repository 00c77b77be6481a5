// Whom a run is up against: the house's bots, and each person's best.
import type { Result, RunSummary } from '#formats/run';
import { beats, compareRuns } from '#formats/run';

type Standing = Pick<Result, 'score' | 'rank'>;

/** Whether a smaller score is a better one, as a race's time is. */
export function isTimed({ score, rank }: Standing): boolean {
  return score > 0 && rank?.[0] === -score;
}

/** Whether its score is a time, even one that only breaks a tie, as a regatta's does. */
export function scoresTime({ score, rank }: Standing): boolean {
  return score > 0 && rank?.at(-1) === -score;
}

/** Worst first. A score of nothing is not worth passing. */
export function rivalsAmong(runs: readonly RunSummary[]): RunSummary[] {
  const distinct = new Map(runs.map((run) => [run.id, run]));
  return [...distinct.values()]
    .filter(({ result }) => result.score > 0)
    .sort(compareRuns)
    .reverse();
}

/**
 * The next to beat. A race has no rank until its finish, so there it is the one just above the
 * player's own best, and then ever slower ones as the clock goes past their times.
 */
export function nextToBeat(
  rivals: readonly RunSummary[],
  now: Standing,
  ownBest?: RunSummary,
): RunSummary | undefined {
  if (now.rank !== null) return rivals.find(({ result }) => !beats(now, result));
  const above = rivals.findIndex(({ result }) => !ownBest || beats(result, ownBest.result));
  return rivals
    .slice(0, above < 0 ? undefined : above + 1)
    .findLast(({ result }) => !isTimed(result) || result.score > now.score);
}

/** The best of those that a run has got past between two moments. */
export function passedBetween(
  rivals: readonly RunSummary[],
  before: Standing,
  now: Standing,
): RunSummary | undefined {
  return rivals.findLast(({ result }) => beats(now, result) && !beats(before, result));
}
