// How a stored run is put into words. Its game may be one that this version does not have.
import type { RunSummary } from '#formats/run';
import { findGame } from '#games/catalogue';
import { describeSetup } from '#runs/boards';

type Scored = Pick<RunSummary, 'game' | 'result'>;

export function scoreOf({ game, result }: Scored): string {
  if (result.rank === null) return 'Unfinished';
  return findGame(game)?.formatScore(result.score) ?? String(result.score);
}

/** What its board is sorted by, which is nearly always its score. */
export function measureOf(run: Scored): { value: number; words: string } {
  const { rank, stats, score } = run.result;
  const own = rank === null ? null : findGame(run.game)?.measure?.(stats);
  return own ?? { value: score, words: scoreOf(run) };
}

export function detailOf({ game, result }: Scored): string {
  return result.detail ?? findGame(game)?.describe(result.stats) ?? '';
}

export function gameNameOf({ game }: RunSummary): string {
  return findGame(game)?.name ?? game;
}

export function setupOf(run: RunSummary): string {
  const game = findGame(run.game);
  return game ? describeSetup(game, run) : run.mode;
}
