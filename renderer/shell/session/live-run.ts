import { signal } from '@preact/signals';
import type { Mark, RunFile } from '#formats/run';
import type { Point } from '#engine/geometry';
import type { Recording } from '#engine/recording';
import type { BaseEvent, BaseState } from '#engine/rules';
import type { Game, Offer } from '#games/game';
import type { Plan } from '#runs/plan';
import { withMark } from '#runs/plan';
import type { Ghost, Presentation } from '#stage/view';
import { Pad } from '../input/pads';
import type { Seating } from '../input/seats';
import { mainSeat } from '../input/seats';
import { MENU_SOUNDS } from '../sound/menu-sounds';
import { speaker } from '../sound/speaker';
import type { Route } from '../state/routes';
import { settings } from '../state/store';
import { addTally } from '../state/unlocks';
import type { GhostRun } from './ghost';
import { Players } from '../input/players';
import type { TickSource } from '#stage/presenter';
import { GameLoop } from '../loop/game-loop';

const COUNT_FROM = 3;
const TICKS_PER_COUNT = 40;

export interface RunOptions {
  seating?: Seating;
  /** A run that is already under way. */
  recording?: Recording;
  /** Whether that is the game's suspended run. */
  continues?: boolean;
  /** Asked afresh for each attempt, since the best run may have changed. */
  findGhost?: () => Promise<RunFile | null>;
  /** Gives every attempt the same seed. Daily and workshop runs always have that. */
  keepsSeed?: boolean;
  /** Where leaving the run leads, if not to the lobby. */
  from?: Route;
}

/** A run once it has been handed to the main process. */
export interface Filing {
  run: RunFile;
  saved: boolean;
  isNew: boolean;
}

/** A run that people are playing. */
export class LiveRun implements TickSource {
  readonly loop: GameLoop;
  readonly players: Players;
  readonly plan;
  readonly attemptId = crypto.randomUUID().replaceAll('-', '').slice(-16);
  /** 3, 2, 1 before a run that begins in the thick of things, and then 0. */
  readonly count = signal(0);
  readonly offer = signal<{ player: number; offer: Offer } | null>(null);
  readonly hudLabel = signal<string | null>(null);
  readonly showsXray = signal(false);
  readonly isFrozen = signal(false);
  /** `ending` is the outro, which plays between the last tick and the results. */
  readonly phase = signal<'playing' | 'ending' | 'ended'>('playing');
  readonly filing = signal<Filing | null>(null);
  /** False after an exception in the rules, which may have left half a tick. */
  isWhole = true;
  /** Whether the game's one suspended run is this one. */
  ownsSlot: boolean;
  ghostRun: GhostRun | null = null;
  /** Each is called when the run is put away. */
  readonly endings: (() => void)[] = [];

  private countTicks: number;
  private outroTicks: number;
  private readonly choices = new Map<number, number>();

  constructor(
    readonly game: Game,
    presentation: Presentation,
    plan: Plan,
    readonly recording: Recording,
    readonly options: RunOptions,
  ) {
    this.ownsSlot = options.continues ?? false;
    this.plan = signal(plan);
    this.players = new Players(game, options.seating ?? null);
    this.loop = new GameLoop(presentation, this);
    this.countTicks = recording.state.tick > 0 ? COUNT_FROM * TICKS_PER_COUNT : 0;
    this.outroTicks = presentation.outroTicks;
  }

  get state(): BaseState {
    return this.recording.state;
  }

  get pointer(): Point | null {
    return this.phase.value === 'playing' ? this.players.pointer : null;
  }

  get ghost(): Ghost<BaseState> | null {
    return this.ghostRun?.at(this.state.tick) ?? null;
  }

  /** A pick from a menu, which the rules get as input on the next tick. */
  choose(player: number, choice: number): void {
    this.choices.set(player, choice);
    this.offer.value = null;
  }

  toggleXray(): void {
    this.showsXray.value = this.loop.showsXray = !this.showsXray.value;
    this.isFrozen.value = false;
    if (this.phase.value === 'playing') this.mark('xray');
    this.loop.redraw();
  }

  step(emit: (event: BaseEvent) => void): void {
    if (this.phase.value !== 'playing') {
      if (this.outroTicks-- <= 0) this.phase.value = 'ended';
      return;
    }
    const input = this.players.read(this.state, this.loop);
    if (this.isCounting() || this.isOffering()) return;
    for (const [player, choice] of this.choices) input[player].choice = choice;
    this.choices.clear();
    if (this.players.wereHelped || settings.value.gameSpeed < 1) this.mark('assisted');

    this.isWhole = false;
    this.recording.step(input, (event) => {
      emit(event);
      const counted = this.game.tally(event);
      if (counted) addTally(this.game.id, counted.tally, counted.amount);
    });
    this.isWhole = true;
    this.hudLabel.value = this.game.hudButton?.(this.state).label ?? null;
    if (this.recording.isOver) this.phase.value = 'ending';
  }

  rumble(player: number, strength: number): void {
    const { device } = mainSeat(this.players.seating, player);
    if (device instanceof Pad) device.rumble(strength);
  }

  dispose(): void {
    for (const end of this.endings) end();
    this.loop.dispose();
    this.ghostRun?.dispose();
  }

  private mark(mark: Mark): void {
    this.plan.value = withMark(this.plan.value, mark);
  }

  private isCounting(): boolean {
    const count = Math.ceil(this.countTicks / TICKS_PER_COUNT);
    if (count > 0 && count !== this.count.value) speaker.play(MENU_SOUNDS.count);
    this.count.value = count;
    if (count > 0) this.countTicks--;
    return count > 0;
  }

  private isOffering(): boolean {
    for (const player of this.recording.start.setup.players.keys()) {
      const offer = this.choices.has(player) ? null : this.game.pendingOffer?.(this.state, player);
      if (!offer) continue;
      this.offer.value ??= { player, offer };
      return true;
    }
    return false;
  }
}
