import { computed, signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Mark } from '#formats/run';
import type { Point } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { idleInput } from '#engine/input';
import type { Recording } from '#engine/recording';
import type { BaseEvent, BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import type { TickSource } from '#stage/presenter';
import type { Ghost, Presentation } from '#stage/view';
import { Players } from '../input/players';
import { noteSeats, recallSeats } from '../input/seat-notes';
import { allDevices, isAlone } from '../input/seats';
import { MENU_SOUNDS } from '../sound/menu-sounds';
import { speaker } from '../sound/speaker';
import { gameSpeedFor } from '../state/people';
import { GameLoop } from './game-loop';
import { Offers } from './offers';
import { Tips } from './tips';

const COUNT_FROM = 3;
const TICKS_PER_COUNT = 26;

/** What play needs from the run that it belongs to. */
export interface PlayOwner {
  /** Called for as long as a help is in use, so often with a mark that the run already has. */
  mark(mark: Mark): void;
  hear(event: BaseEvent): void;
  afterTick(state: BaseState): void;
  ghostAt(tick: number): Ghost<BaseState> | null;
}

/** People playing, tick by tick. Starting, saving and ending the run are its owner's job. */
export class LivePlay implements TickSource {
  readonly loop: GameLoop;
  readonly players: Players;
  /** 3, 2, 1 before play goes on in the thick of things, and then 0. */
  readonly count = signal(0);
  readonly speed = computed(() => gameSpeedFor(this.recording.start.setup.players.length));
  readonly offers = new Offers();
  /** One for each player. */
  readonly tips: readonly Tips[];
  readonly hudLabel = signal<string | null>(null);
  /** Until the run is stopped, however it is going. */
  readonly secondsLeft = signal(Infinity);
  readonly showsXray = signal(false);
  readonly isFrozen = signal(false);
  /** `ending` is the outro, which plays between the last tick and the results. */
  readonly phase = signal<'playing' | 'ending' | 'ended'>('playing');
  /** False after an exception in the rules, which may have left half a tick. */
  isWhole = true;
  /** Play goes on past an empty seat only once the pause menu has shown it. */
  hasShownSeats = false;

  private countTicks = 0;
  private outroTicks: number;
  private readonly choices = new Map<number, number>();

  constructor(
    readonly game: Game,
    presentation: Presentation,
    readonly recording: Recording,
    private readonly owner: PlayOwner,
    devices: readonly string[] = [],
  ) {
    const { players } = recording.start.setup;
    this.players = new Players(game, recallSeats(devices, players.length));
    this.tips = players.map(() => new Tips());
    this.loop = new GameLoop(presentation, this);
    this.outroTicks = presentation.outroTicks;
    this.askGame();
  }

  get state(): BaseState {
    return this.recording.state;
  }

  /** Who holds which device now, as plain text for each seat. */
  get devices(): string[] {
    return noteSeats(this.players.seating.peek());
  }

  get pointer(): Point | null {
    return this.phase.value === 'playing' ? this.players.pointer : null;
  }

  get ghost(): Ghost<BaseState> | null {
    return this.owner.ghostAt(this.state.tick);
  }

  /** A pick from a menu, which the rules get as input on the next tick. */
  choose(player: number, choice: number): void {
    this.choices.set(player, choice);
  }

  /** Call it whenever the game comes back on screen. */
  resume(): void {
    for (const open of this.offers.shown.value) open.waitAfresh();
    const isMoving = this.phase.value === 'playing' && !this.isFrozen.value && !this.offers.areOpen;
    if (this.state.tick === 0 || !isMoving) return;
    this.countTicks = COUNT_FROM * TICKS_PER_COUNT;
    this.count.value = COUNT_FROM;
  }

  toggleXray(): void {
    this.showsXray.value = this.loop.showsXray = !this.showsXray.value;
    this.isFrozen.value = false;
    if (this.phase.value === 'playing') this.owner.mark('xray');
    this.loop.redraw();
  }

  /** An offer needs time to pass before it can be answered, so it cannot be frozen. */
  freeze(isFrozen: boolean): void {
    this.isFrozen.value = isFrozen && !this.offers.areOpen;
    // A step is to move the game on, and not the count.
    if (this.isFrozen.value) this.count.value = this.countTicks = 0;
  }

  step(emit: (event: BaseEvent) => void): void {
    if (this.phase.value !== 'playing') {
      if (this.outroTicks-- <= 0) this.phase.value = 'ended';
      return;
    }
    const input = this.players.read(this.state, this.loop);
    for (const [player, choice] of this.offers.takeAnswers()) this.choose(player, choice);
    if (this.choices.size > 0) this.advance(this.takeChoices(input), emit);
    else if (this.offers.areOpen) this.waitForAnswers();
    else if (!this.isCounting()) this.advance(input, emit);
  }

  rumble(player: number, strength: number): void {
    this.players.rumble(player, strength);
  }

  dispose(): void {
    this.loop.dispose();
  }

  /** A pick applies at once, in a tick of its own, so that nobody gains a move by it. */
  private takeChoices(input: PlayerInput[]): PlayerInput[] {
    const picks = input.map(({ aim }, player) => ({
      ...idleInput(),
      aim,
      choice: this.choices.get(player) ?? 0,
    }));
    this.choices.clear();
    return picks;
  }

  private advance(input: PlayerInput[], emit: (event: BaseEvent) => void): void {
    if (this.players.wereHelped || this.speed.value < 1) this.owner.mark('assisted');
    this.isWhole = false;
    this.recording.step(input, (event) => {
      emit(event);
      this.owner.hear(event);
    });
    this.isWhole = true;
    this.owner.afterTick(this.state);
    this.askGame();
    if (this.recording.isOver) this.phase.value = 'ending';
  }

  /** Renews all that the shell lays over the game. */
  private askGame(): void {
    const { game, state, tips } = this;
    const isOn = !this.recording.isOver;
    this.secondsLeft.value = Math.ceil((this.recording.lastTick - state.tick) / TICKS_PER_SECOND);
    this.hudLabel.value = game.hudButton?.(state).label ?? null;
    this.offers.renew(
      tips.map((_, player) => (isOn && game.pendingOffer?.(state, player)) || null),
    );
    tips.forEach((own, player) => own.update((isOn && game.tip?.(state, player)) || null));
    if (this.offers.areOpen) this.freeze(false);
  }

  private waitForAnswers(): void {
    for (const open of this.offers.shown.value) open.wait(this.players.areFiring[open.player]);
    // Whoever answered first cannot know when the last one will.
    this.countTicks = isAlone(this.players.seating.value) ? 0 : TICKS_PER_COUNT;
    this.count.value = 0;
  }

  private isCounting(): boolean {
    const count = Math.ceil(this.countTicks / TICKS_PER_COUNT);
    this.count.value = count;
    if (count === 0) return false;
    if (this.countTicks % TICKS_PER_COUNT === 0) speaker.play(MENU_SOUNDS.count);
    // By now, a button that is still held is meant for the game.
    if (--this.countTicks === 0) for (const device of allDevices()) device.feelHeld();
    return true;
  }
}
