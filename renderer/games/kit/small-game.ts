import type { Random } from '#engine/random';
import type { Song } from '#stage/sound/song';
import type { Sound } from '#stage/sound/synth';
import type { Context } from '#stage/sprite';

export const FIELD = { width: 960, height: 540 };

export type Numbers = Record<string, number>;

/** What every small game's world has, besides its own things. */
export interface Basics<Content> {
  tick: number;
  random: Random;
  content: Content;
  score: number;
  /** The game is over when these run out. */
  lives: number;
}

export interface Presses {
  /** From -1 to 1. Right and down are positive. */
  moveX: number;
  moveY: number;
  fire: boolean;
}

/** The least that a game must say. `smallGame` fills in the rest of a `Game`. */
export interface SmallGame<Own extends object, Content extends Numbers> {
  id: string;
  name: string;
  tagline: string;
  colour: string;
  /** Each becomes a slider in the workshop, from a quarter to four times this value. */
  content: Content;
  /** The game's own things at the first tick: plain data only. */
  start(): Own;
  /** Sixty times a second. `emit` plays the sound of that name. */
  step(world: Own & Basics<Content>, presses: Presses, emit: (name: string) => void): void;
  /** Paints `FIELD`. The score and the lives are drawn over it. */
  draw(world: Readonly<Own & Basics<Content>>, context: Context): void;

  /** Plays the lobby's demo, the workshop and `sim play`. Without one, a bot wanders. */
  bot?(world: Readonly<Own & Basics<Content>>): Partial<Presses>;
  sounds?: Record<string, Sound>;
  music?: Song;
}
