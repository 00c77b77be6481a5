// A bot's work out of sight: its trial against the house bots, and its run for the board.
import { signal } from '@preact/signals';
import type { Fault } from '#code/fault';
import { SKILLS } from '#engine/bot';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { RunFile } from '#formats/run';
import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import { standardPlan, withMark } from '#runs/plan';
import type { Picks } from '#runs/setup';
import type { Attempt } from '#runs/writing';
import { botAttempt } from '#runs/writing';
import { arcade } from '../../../state/store';
import { CodeWorker } from '../worker/code-worker';

export const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const HOUSE = Object.keys(SKILLS) as (keyof typeof SKILLS)[];
const LONGEST_RUN_TICKS = 60 * 60 * TICKS_PER_SECOND;

/** Each bot's measure on each seed, so far. `before` is the player's own in the trial before. */
export type Scores = Record<'yours' | 'before' | (typeof HOUSE)[number], number[]>;

export function botPlan(game: Game, seed: number, picks: Picks): Plan {
  return withMark(standardPlan(game, seed, picks), 'bot');
}

export class Contest {
  readonly scores = signal<Scores | null>(null);
  readonly posted = signal<{ run: RunFile; place: number | null; isSaved: boolean } | null>(null);
  readonly doing = signal<'trial' | 'run' | null>(null);
  readonly playedTicks = signal(0);
  readonly fault = signal<(Fault & { seed: number }) | null>(null);
  private worker = new CodeWorker();

  constructor(
    private readonly game: Game,
    private readonly picks: Picks,
  ) {}

  async holdTrial(code: string, ticks: number): Promise<void> {
    this.begin('trial');
    const last = this.scores.peek();
    const before = last?.yours.length === SEEDS.length ? last.yours : (last?.before ?? []);
    // The house bots play a seed the same way every time, so their scores are kept.
    const scores: Scores = { novice: [], regular: [], expert: [], ...last, yours: [], before };
    this.scores.value = { ...scores };
    for (const [place, seed] of SEEDS.entries()) {
      const plan = botPlan(this.game, seed, this.picks);
      const measure = await this.play(plan, code, ticks);
      if (measure === null) break;
      scores.yours.push(measure);
      for (const skill of HOUSE) {
        scores[skill][place] ??= await this.worker.trust((jobs) =>
          jobs.tryHouseBot(plan, SKILLS[skill]),
        );
      }
      this.scores.value = { ...scores };
    }
    this.stop();
  }

  async post(code: string, name: string, seed: number): Promise<void> {
    const plan = botPlan(this.game, seed, this.picks);
    const run = await this.playOut(plan, code, LONGEST_RUN_TICKS, botAttempt(plan, name));
    if (run === null) return;
    const { saved } = await arcade.saveRun(run);
    const found = await arcade.readPlace(run.id);
    this.posted.value = { run, place: found?.place ?? null, isSaved: saved };
  }

  /** A whole run, of at most so many ticks. Null if the code went wrong. */
  async playOut(plan: Plan, code: string, ticks: number, by: Attempt): Promise<RunFile | null> {
    this.begin('run');
    const isSound = (await this.play(plan, code, ticks)) !== null;
    const run = isSound ? await this.worker.trust((jobs) => jobs.packBot(plan, by)) : null;
    this.stop();
    return run;
  }

  stop(): void {
    this.worker.dismiss();
    this.worker = new CodeWorker();
    this.doing.value = null;
  }

  private begin(doing: 'trial' | 'run'): void {
    this.stop();
    [this.doing.value, this.fault.value, this.playedTicks.value] = [doing, null, 0];
  }

  /** Gives the run's measure, or null if the code went wrong. */
  private async play(plan: Plan, code: string, ticks: number): Promise<number | null> {
    const { worker } = this;
    let { fault } = await worker.load((jobs) => jobs.loadBot(code), plan);
    while (fault === null) {
      const outcome = await worker.ask((jobs) => jobs.runBot(ticks));
      if (outcome.value?.isDone) return outcome.value.measure;
      this.playedTicks.value = outcome.value?.tick ?? 0;
      fault = outcome.fault;
    }
    this.fault.value = { ...fault, seed: plan.start.seed };
    return null;
  }
}
