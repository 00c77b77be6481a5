import { signal } from '@preact/signals';
import type { BotMark, BotTick } from '#code/bot/bot-run';
import type { BaseEvent, BaseState } from '#engine/rules';
import { ignoreEvent } from '#engine/rules';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import type { Painter } from '#stage/painter';
import type { TickSource } from '#stage/presenter';
import type { Placement, Presentation } from '#stage/view';
import { GameLoop } from '../../../loop/game-loop';
import { Output } from '../output';
import { CodeWorker } from '../worker/code-worker';
import { drawMarks } from './marks';

/** How far the worker plays ahead of the picture, at ordinary speed. */
const AHEAD_TICKS = 12;
const REST_TICKS = 4 * TICKS_PER_SECOND;

/** Shows a bot at play. The worker runs the bot and the rules, and the page replays its inputs. */
export class BotPlayer implements TickSource {
  state: BaseState;
  readonly loop: GameLoop;
  readonly output = new Output();
  readonly seconds = signal(0);
  isPaused = false;

  private readonly worker = new CodeWorker();
  private code: string | null = null;
  private coming: BotTick[] = [];
  private marks: readonly BotMark[] = [];
  private isFetching = false;
  private hasMore = false;
  private restedTicks = 0;
  /** The paused moment that new code is hurrying back to. */
  private heldTick = 0;

  constructor(
    private readonly game: Game,
    presentation: Presentation,
    private readonly plan: Plan,
  ) {
    this.state = game.rules.start(plan.start);
    this.loop = Object.assign(new GameLoop(presentation, this), { isAudible: false });
  }

  /** The same game begins again under the new code, and while paused comes back to the same moment. */
  setCode(code: string): void {
    this.code = code;
    void this.begin(code, this.isPaused ? Math.max(this.heldTick, this.state.tick) : 0);
  }

  restart(): void {
    this.restedTicks = 0;
    if (this.code !== null) void this.begin(this.code, 0);
  }

  step(emit: (event: BaseEvent) => void): void {
    const { rules } = this.game;
    const next = this.coming.shift();
    if (next) {
      rules.step(this.state, [next.input], emit);
      this.marks = next.marks;
    } else if (rules.status(this.state).over && this.output.fault === null) {
      this.restedTicks += 1 / this.loop.speed;
      if (this.restedTicks > REST_TICKS) this.restart();
    }
  }

  beforeDraw(): void {
    this.seconds.value = Math.floor(this.state.tick / TICKS_PER_SECOND);
    const behind = Math.max(0, this.heldTick - this.state.tick);
    const wanted = behind + Math.ceil(AHEAD_TICKS * this.loop.speed) - this.coming.length;
    if (wanted > 0 && this.hasMore && !this.isFetching) void this.fetch(wanted);
  }

  drawOver(painter: Painter, field: Placement): void {
    drawMarks(painter, field, this.marks);
  }

  dispose(): void {
    this.worker.dismiss();
    this.loop.dispose();
  }

  /** Code that will not load changes nothing. */
  private async begin(code: string, heldTick: number): Promise<void> {
    const { plan, game } = this;
    const outcome = await this.worker.load((jobs) => jobs.loadBot(code), plan);
    if (!this.output.noteLoad(outcome)) return;
    this.state = game.rules.start(plan.start);
    [this.coming, this.marks, this.hasMore, this.restedTicks] = [[], [], true, 0];
    this.heldTick = heldTick;
    this.loop.reset();
  }

  private async fetch(count: number): Promise<void> {
    this.isFetching = true;
    const outcome = await this.worker.ask((jobs) => jobs.watchBot(count));
    this.isFetching = false;
    // Jobs are done in order, so one that was asked behind a load belongs to the new game.
    this.coming.push(...(outcome.value ?? []));
    this.output.noteRun(outcome);
    this.hasMore = outcome.fault === null && outcome.value?.length !== 0;
    if (this.state.tick >= this.heldTick) return;
    while (this.coming.length > 0 && this.state.tick < this.heldTick) this.step(ignoreEvent);
    this.loop.reset();
  }
}
