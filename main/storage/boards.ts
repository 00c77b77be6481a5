import * as z from 'zod';
import { BOARD_PLACES } from '#formats/limits';
import type { RunSummary } from '#formats/run';
import { boardKey, compareRuns, runSummary } from '#formats/run';
import type { StoreKind } from './store';

const schema = z.object({
  /** What the runs folder was like when these boards were right. */
  runs: z.object({ changed: z.number(), digest: z.string() }),
  boards: z.record(boardKey, z.array(runSummary).max(BOARD_PLACES)),
});
export type Scores = z.infer<typeof schema>;

export const SCORES: StoreKind<Scores> = {
  name: 'scores',
  format: 1,
  schema,
  defaults: { runs: { changed: 0, digest: '' }, boards: {} },
  isDerived: true,
};

/** Each board's best runs, best first, by the board's key. */
export type Boards = Map<string, RunSummary[]>;

/** Puts a run on its board if it is good enough, in place of any earlier entry for it. */
export function enter(boards: Boards, run: RunSummary): void {
  if (run.board === null || run.result.rank === null) return;
  const others = (boards.get(run.board) ?? []).filter(({ id }) => id !== run.id);
  // Ids break the last tie, so that a rebuilt board is the same board.
  const ranked = [...others, run].sort((a, b) => compareRuns(a, b) || (a.id < b.id ? -1 : 1));
  boards.set(run.board, ranked.slice(0, BOARD_PLACES));
}

/** Takes a run off its board. True if the board was full, so that another run may belong on it. */
export function withdraw(boards: Boards, id: string): boolean {
  for (const [key, runs] of boards) {
    const others = runs.filter((run) => run.id !== id);
    if (others.length === runs.length) continue;
    if (others.length > 0) boards.set(key, others);
    else boards.delete(key);
    return runs.length === BOARD_PLACES;
  }
  return false;
}
