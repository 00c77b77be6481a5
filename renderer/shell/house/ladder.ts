// Each board's ladder of house scores, as far as its bots have played.
import { computed, signal } from '@preact/signals';
import type { RunFile, RunSummary } from '#formats/run';
import { compareRuns, summarise } from '#formats/run';
import type { Game } from '#games/game';
import { boardOf } from '#runs/boards';
import { HOUSE_BOTS, housePlan, houseRunIds } from '#runs/house';
import type { Plan } from '#runs/plan';
import { keepRun, recallRun } from './ladder-cache';

/** Of every ladder that has been shown, by id. */
const houseRuns = new Map<string, RunFile>();

export class Ladder {
  /** In the order of `HOUSE_BOTS`. */
  readonly rungs = signal<readonly RunSummary[]>([]);
  /** Best first. A bot that never finished has none. */
  readonly runs = computed((): RunSummary[] =>
    this.rungs.value.filter(({ result }) => result.rank !== null).sort(compareRuns),
  );
  /** False until the cache has been read, and again after a fault, until the next launch. */
  readonly isClimbable = signal(false);
  /** The name of the bot whose turn it is, if any is left. */
  readonly awaited = computed((): string | undefined =>
    this.isClimbable.value ? HOUSE_BOTS.at(this.rungs.value.length)?.name : undefined,
  );
  readonly recalled: Promise<void>;

  constructor(readonly plan: Plan) {
    this.recalled = this.recall();
  }

  add(run: RunFile): void {
    this.show([run]);
    void keepRun(run);
  }

  private async recall(): Promise<void> {
    const kept = await Promise.all(houseRunIds(this.plan).map(recallRun));
    // Each bot plays to beat the one below, so a gap ends what can be used.
    const gap = kept.indexOf(null);
    this.show(kept.slice(0, gap < 0 ? undefined : gap) as RunFile[]);
    this.isClimbable.value = true;
  }

  private show(runs: readonly RunFile[]): void {
    for (const run of runs) houseRuns.set(run.id, run);
    this.rungs.value = [...this.rungs.peek(), ...runs.map(summarise)];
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
export function houseRun(id: string): RunFile | undefined {
  return houseRuns.get(id);
}

export function isHouseRun({ id }: { id?: string }): boolean {
  return id !== undefined && houseRuns.has(id);
}
