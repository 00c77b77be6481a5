import { signal } from '@preact/signals';
import type { Mark } from '#formats/run';
import type { Point } from '#engine/geometry';
import type { Recording } from '#engine/recording';
import type { BaseEvent, BaseState } from '#engine/rules';
import type { Game, Offer } from '#games/game';
import type { TickSource } from '#stage/presenter';
import type { Ghost, Presentation } from '#stage/view';
import { Pad } from '../input/pads';
import { Players } from '../input/players';
import { noteSeats, recallSeats } from '../input/seat-notes';
import { guessSeating, holdSeats, mainSeat } from '../input/seats';
import { MENU_SOUNDS } from '../sound/menu-sounds';
import { speaker } from '../sound/speaker';
import { settings } from '../state/store';
import { GameLoop } from './game-loop';

const COUNT_FROM = 3;
const TICKS_PER_COUNT = 40;

/** What play needs from the run that it belongs to. */
export interface PlayOwner {
  /** Called for as long as a help is in use, so often with a mark that the run already has. */
  mark(mark: Mark): void;
  hear(event: BaseEvent): void;
  ghostAt(tick: number): Ghost<BaseState> | null;
}

/** People playing, tick by tick. Starting, saving and ending the run are its owner's job. */
export class LivePlay implements TickSource {
  readonly loop: GameLoop;
  readonly players: Players;
  /** 3, 2, 1 before a run that begins in the thick of things, and then 0. */
  readonly count = signal(0);
  readonly offer = signal<{ player: number; offer: Offer } | null>(null);
  readonly hudLabel = signal<string | null>(null);
  readonly showsXray = signal(false);
  readonly isFrozen = signal(false);
  /** `ending` is the outro, which plays between the last tick and the results. */
  readonly phase = signal<'playing' | 'ending' | 'ended'>('playing');
  /** False after an exception in the rules, which may have left half a tick. */
  isWhole = true;

  private countTicks: number;
  private outroTicks: number;
  private readonly choices = new Map<number, number>();

  constructor(
    readonly game: Game,
    presentation: Presentation,
    readonly recording: Recording,
    private readonly owner: PlayOwner,
    devices: readonly string[] = [],
  ) {
    const given = recallSeats(devices);
    const seating = recording.start.setup.players.length > 1 ? (given ?? guessSeating(game)) : null;
    holdSeats(seating);
    this.players = new Players(game, seating);
    this.loop = new GameLoop(presentation, this);
    this.countTicks = recording.state.tick > 0 ? COUNT_FROM * TICKS_PER_COUNT : 0;
    this.outroTicks = presentation.outroTicks;
  }

  get state(): BaseState {
    return this.recording.state;
  }

  /** Who holds which device now, as plain text for each seat. */
  get devices(): string[] {
    return noteSeats(this.players.seating);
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
    this.offer.value = null;
  }

  toggleXray(): void {
    this.showsXray.value = this.loop.showsXray = !this.showsXray.value;
    this.isFrozen.value = false;
    if (this.phase.value === 'playing') this.owner.mark('xray');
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
    if (this.players.wereHelped || settings.value.gameSpeed < 1) this.owner.mark('assisted');

    this.isWhole = false;
    this.recording.step(input, (event) => {
      emit(event);
      this.owner.hear(event);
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
    this.loop.dispose();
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
