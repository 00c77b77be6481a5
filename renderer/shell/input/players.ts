import type { Signal } from '@preact/signals';
import { signal } from '@preact/signals';
import type { Assists } from '#formats/settings';
import type { Binding, Hands, Reader } from '#engine/controls';
import type { Point } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import type { BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import type { GameLoop } from '../loop/game-loop';
import type { Device } from './device';
import { keyboard, lastDevice, touchScreen } from './device';
import { confirmBindings, strongest } from './hands';
import { mouse } from './keys-and-mouse';
import { Pad } from './pad';
import { pollPads, rumble } from './pads';
import { preferencesOf } from './preferences';
import type { Seat, Seating } from './seats';
import { allDevices, ALONE, holdersOf, mainSeat, reservePads, sourcesOf } from './seats';

const FILTERS = ['steeringHelp', 'autoFire', 'aimHelp'] satisfies (keyof Assists)[];
const MOUSE_BUTTONS = ['Mouse0', 'Mouse1', 'Mouse2'];

/** The people at a game: turns what their hands do into each tick's input. */
export class Players {
  readonly seating: Signal<Seating>;
  /** The mouse in field units, for the view to draw. */
  pointer: Point | null = null;
  /** Whether any assist has touched the input. */
  wereHelped = false;
  /** For each player, whether in the last tick they worked anything that could pick a card. */
  areFiring: boolean[] = [];

  private readonly readers: Reader<BaseState>[];
  /** Where the mouse was left in a menu is nobody's aim. */
  private isMouseAiming = false;
  private hudAction: string | null = null;

  constructor(
    private readonly game: Game,
    seating = ALONE,
  ) {
    this.seating = signal(seating);
    this.readers = seating.map((_, player) => game.controls.reader(player));
    reservePads(seating);
    mouse.hasMoved = false;
  }

  reseat(seating: Seating): void {
    this.seating.value = seating;
    reservePads(seating);
  }

  /** Presses one of the first player's actions for a tick. */
  pressForFirst(action: string): void {
    this.hudAction = action;
  }

  rumble(player: number, strength: number): void {
    const { device } = mainSeat(this.seating.value, player);
    if (device instanceof Pad) rumble(device, strength);
  }

  /** Whether a left click is somebody's move in the game. */
  get playsWithClicks(): boolean {
    const seating = this.seating.value;
    const isClick = (_: Device, binding: Binding): number => Number(binding === 'Mouse0');
    return [...seating.keys()].some((player) =>
      Object.keys(this.game.controls.actions).some((action) =>
        strongest(
          preferencesOf(player).bindings,
          this.game,
          sourcesOf(seating, player),
          action,
          isClick,
        ),
      ),
    );
  }

  /** Call it once a tick, even while the game waits, so that old taps are not saved up. */
  read(state: BaseState, loop: GameLoop): PlayerInput[] {
    pollPads();
    const seating = this.seating.value;
    const sources = seating.map((_, player) => sourcesOf(seating, player));
    const mouseHolder = holdersOf(seating, keyboard).find((player) =>
      sources[player].some(({ scheme }) => scheme === 'keys'),
    );
    this.followMouse(mouseHolder === undefined ? null : sources[mouseHolder], loop);
    const input = sources.map((own, player) =>
      this.inputOf(this.handsOf(player, own, player === mouseHolder), state, player),
    );
    this.areFiring = sources.map((own, player) => own.some((seat) => this.isFiring(seat, player)));
    for (const device of allDevices()) device.endTick();
    mouse.hasMoved = false;
    this.hudAction = null;
    return input;
  }

  /** The mouse aims from when it moves until its player turns to a pad or the touch screen. */
  private followMouse(sources: Seat[] | null, loop: GameLoop): void {
    const usesOther = sources?.some(({ device }) => device !== keyboard && device?.hasAnyDown);
    if (MOUSE_BUTTONS.some((button) => keyboard.strength(button) > 0)) this.isMouseAiming = true;
    else if (usesOther) this.isMouseAiming = false;
    else if (mouse.hasMoved) this.isMouseAiming = true;
    this.pointer = sources && this.isMouseAiming && mouse.at ? loop.toField(mouse.at) : null;
  }

  private handsOf(player: number, sources: Seat[], hasMouse: boolean): Hands {
    const { bindings } = preferencesOf(player);
    const most = (action: string, read: (device: Device, binding: Binding) => number): number =>
      player === 0 && action === this.hudAction
        ? 1
        : strongest(bindings, this.game, sources, action, read);
    const isTouching =
      lastDevice.value === touchScreen && sources.some(({ device }) => device === touchScreen);
    const { device } = mainSeat(this.seating.value, player);
    return {
      strength: (action) => most(action, (each, binding) => each.strength(binding)),
      wasPressed: (action) => most(action, (each, binding) => Number(each.wasPressed(binding))) > 0,
      pointer: hasMouse ? this.pointer : null,
      pointerMoved: hasMouse && mouse.hasMoved,
      device: isTouching ? 'touch' : (device?.kind ?? 'keys'),
    };
  }

  private isFiring(seat: Seat, player: number): boolean {
    const { device } = seat;
    if (device === null || device === touchScreen) return false;
    const picking = [...confirmBindings(preferencesOf(player).bindings, this.game, seat), 'Mouse0'];
    return picking.some((binding) => device.strength(binding) > 0);
  }

  private inputOf(hands: Hands, state: BaseState, player: number): PlayerInput {
    const input = this.readers[player].read(hands, state);
    const { assists } = this.game;
    for (const filter of FILTERS) {
      if (!preferencesOf(player).assists[filter] || !assists[filter]) continue;
      assists[filter](input, state, player);
      this.wereHelped = true;
    }
    return input;
  }
}
