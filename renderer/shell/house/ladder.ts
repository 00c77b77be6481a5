// Each board's ladder of house scores, as far as its bots have played.
import { computed, signal } from '@preact/signals';
import type { RunSummary } from '#formats/run';
import { compareRuns } from '#formats/run';
import type { Game } from '#games/game';
import { boardOf } from '#runs/boards';
import type { Recipe } from '#runs/house';
import { HOUSE_BOTS, housePlan, ladderKey } from '#runs/house';
import type { Plan } from '#runs/plan';
import type { Rung } from './ladder-cache';
import { keepRungs, recallRungs } from './ladder-cache';

export class Ladder {
  /** In the order of `HOUSE_BOTS`. */
  readonly rungs;
  /** Best first. A bot that never finished has none. */
  readonly runs = computed((): RunSummary[] =>
    this.rungs.value.flatMap(({ run }) => (run.result.rank === null ? [] : run)).sort(compareRuns),
  );
  /** After a fault, the rest are not tried again until the next launch. */
  readonly hasFailed = signal(false);
  /** The name of the bot whose turn it is, if any is left. */
  readonly awaited = computed((): string | undefined =>
    this.hasFailed.value ? undefined : HOUSE_BOTS.at(this.rungs.value.length)?.name,
  );

  private readonly key: string;

  constructor(readonly plan: Plan) {
    this.key = ladderKey(plan);
    this.rungs = signal<readonly Rung[]>(recallRungs(this.key));
  }

  add(rung: Rung): void {
    this.rungs.value = [...this.rungs.peek(), rung];
    keepRungs(this.key, this.rungs.peek());
  }
}

/** By the board that the house plays. */
const ladders = new Map<string | null, Ladder>();

export function ladderOf(game: Game, played: Plan): Ladder | null {
  const plan = housePlan(game, played);
  if (plan === null) return null;
  const board = boardOf(game, plan);
  const ladder = ladders.get(board) ?? new Ladder(plan);
  ladders.set(board, ladder);
  return ladder;
}

/** For a board that the house plays, if some screen has asked for its ladder already. */
export function knownPlan(board: string): Plan | undefined {
  return ladders.get(board)?.plan;
}

/** Undefined for any run that is not the house's. */
export function recipeOf(id: string): Recipe | undefined {
  for (const { plan, rungs } of ladders.values()) {
    const rung = rungs.peek().findIndex(({ run }) => run.id === id);
    if (rung >= 0) return { plan, rung, seed: rungs.peek()[rung].seed };
  }
  return undefined;
}
