import type { Game } from '#games/game';
import { boardOf, nameBoard, picksOfBoard } from '#runs/boards';
import { planOf } from '#runs/checking';
import { dailyPlan } from '#runs/daily';
import type { Plan } from '#runs/plan';
import { standardPlan } from '#runs/plan';
import { arcade } from '../state/store';
import { useLoaded } from '../ui/hooks';
import type { Ladder } from './ladder';
import { knownPlan } from './ladder';
import { useLadder } from './use-ladder';

/** For a screen that knows a board only by its key. */
export function useLadderOfBoard(game: Game, board: string | null): Ladder | null {
  const find = async (): Promise<{ board: string | null; plan: Plan | null }> => ({
    board,
    // A board that this version cannot make sense of still shows its rows.
    plan: board === null ? null : await planOfBoard(game, board).catch(() => null),
  });
  const found = useLoaded('house plan', find, [board]);
  return useLadder(game, found?.board === board ? found.plan : null);
}

async function planOfBoard(game: Game, board: string): Promise<Plan | null> {
  const { daily, level, isCurrentEdition } = nameBoard(game, board);
  if (!isCurrentEdition) return null;
  const plainBoard = board.replace(/\/(assisted|bots)=yes/g, '');
  const known = knownPlan(plainBoard);
  if (known) return known;
  if (level !== null) {
    const best = (await arcade.readBoard(board)).runs.at(0);
    const file = best && (await arcade.readRun(best.id));
    return file ? planOf(file) : null;
  }
  const { mode, shared } = picksOfBoard(board);
  const seats = Array.from({ length: Number(shared.players) || 1 }, () => false);
  const plan = daily ? dailyPlan(game, daily) : standardPlan(game, 0, { mode, shared }, seats);
  return boardOf(game, plan) === plainBoard ? plan : null;
}
