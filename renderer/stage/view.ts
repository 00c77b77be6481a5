import type { Birthday } from '#formats/settings';
import type { Point, Size } from '#engine/geometry';
import type { BaseEvent, BaseState } from '#engine/rules';
import type { Painter } from './painter';
import type { Song } from './sound/song';
import type { Speaker } from './sound/speaker';
import type { Sound } from './sound/synth';
import type { Context } from './sprite';
import type { Story } from './story';
import type { Screen } from './surface';

export interface Comfort {
  /** Leave out decoration that sweeps, flashes or bobs. Shake is already off. */
  reducedMotion: boolean;
  /** Quieten the backdrop and rim whatever matters. */
  highContrast: boolean;
  /** From 1 to 2. A HUD grows with it as far as its room allows. */
  textScale: number;
}

/** Another run of the same setup, kept in step with the one being played. */
export interface Ghost<State> {
  name: string;
  state: Readonly<State>;
  /** How that run ended, for gaps to places that it has not reached yet. */
  finalState: Readonly<State>;
}

export interface Frame<State = BaseState> {
  /** Its camera starts each `draw` and `drawXray` at (0, 0). */
  painter: Painter;
  /** How far this frame lies from the last state (0) to the present one (1). */
  blend: number;
  /** Add it to the camera for the world, and not for the HUD. */
  shake: Point;
  comfort: Comfort;
  /** The mouse in field units, while someone is aiming with it. */
  pointer: Point | null;
  ghost: Ghost<State> | null;
}

/** How a view reaches the player, other than by drawing. */
export interface Feedback {
  speaker: Speaker;
  /** From 0 to 1. */
  shake(strength: number): void;
  /** Holds the clock for three ticks: for player damage and bosses only. */
  hitStop(): void;
  rumble(player: number, strength: number): void;
}

/** Where the field's (0, 0) is on the canvas, and how many of the canvas's units make one of its. */
export interface Placement extends Point {
  scale: number;
}

/** Shows a run. It reads the state and never changes it. */
export interface View<State extends BaseState = BaseState, Event extends BaseEvent = BaseEvent> {
  /** At the start and after a seek: forget wakes, marks and particles. */
  reset(state: Readonly<State>): void;
  /**
   * Once a tick, with that tick's events: answer them, move particles, and renew music and held
   * sounds. It goes on being called when the run is over, though the state then stands still.
   */
  afterTick(state: Readonly<State>, events: readonly Event[]): void;
  /** Must cover the whole canvas. It may be called many times a tick, or never. */
  draw(state: Readonly<State>, frame: Frame<State>): void;
  /** Called after `draw`, on top of it. */
  drawXray(state: Readonly<State>, frame: Frame<State>): void;
  /** Called after `draw`: where it has put the field, if a field unit is not a unit of the canvas. */
  placement?(state: Readonly<State>, frame: Frame<State>): Placement;
}

/** All of a game that needs a browser. It is loaded on demand. */
export interface Presentation<
  State extends BaseState = BaseState,
  Event extends BaseEvent = BaseEvent,
> {
  screen: Screen;
  /** How long the ending plays before the results cover the right 36% of its picture. */
  outroTicks: number;
  /** Hides the system cursor, for a view that draws its own at `frame.pointer`. */
  drawsPointer?: boolean;
  /** Everything that it can play, so that it can be rendered ahead of time, and checked. */
  sounds: Record<string, Sound>;
  songs: Record<string, Song>;
  /** Without one, the results chart the score and name no cause. */
  story?: Story<State>;
  /** From now on, whatever it draws is for this birthday. */
  celebrate?(birthday: Birthday): void;
  createView(feedback: Feedback): View<State, Event>;
  /** The cabinet's lit sign, name included. `size` is `MARQUEE`, with (0, 0) at its top left. */
  paintMarquee(context: Context, size: Size, pixelsPerUnit: number): void;
  /** Fills `PICTURE`, with (0, 0) at its top left. See `PictureId` for what is asked. */
  paintPicture(context: Context, picture: PictureId, size: Size, pixelsPerUnit: number): void;
}

/**
 * `field` is `'mode'`, the key of a setup field, or the `field` of an offer. The default mode's
 * picture is also the cabinet's poster, so it must be quick to paint.
 */
export interface PictureId {
  field: string;
  value: string;
}

export const MARQUEE: Size = { width: 320, height: 96 };
export const PICTURE: Size = { width: 320, height: 180 };
