// A game's levels as plain data. Lists, imports, cups and the bot's worker need no more than this.
// It is pure, like the rules. What makes and draws a level is in `editor.ts`.
import type * as z from 'zod';
import type { Point } from '#engine/geometry';
import type { BaseEvent, BaseState } from '#engine/rules';

/** A point in the editor's own coordinates. With no `page` it is on all of them. */
export interface Place {
  at: Point;
  page?: number;
}

/** Something wrong, or something that befell the bot, in one sentence of a player's words. */
export interface Note extends Partial<Place> {
  text: string;
}

/** A level as the rules play it. */
export interface Built<Content = unknown> {
  /** The mode that it is a change to. Its edition is the level's too. */
  mode: string;
  content: Content;
  /** The shared picks that the level settles, such as its map. The others stay the player's. */
  picks?: Record<string, string>;
}

export interface NamedLevel<Level = unknown> {
  name: string;
  /** One short sentence. */
  blurb: string;
  level: Level;
}

/** How a regular bot with endless lives tries a level, after every edit. */
export interface TrialRules<Level, State, Event> {
  /** It stops here, at the victory or when the game is over. Aim at a second or two of work. */
  mostTicks: number;
  /** Where the bot is, for its path and its mishaps. Null leaves a gap. */
  placeOf(state: Readonly<State>, level: Level): Place | null;
  /** Such as "Bitten by a runner" or "Ran aground". Most events are none. */
  mishapOf(event: Event, state: Readonly<State>): string | null;
  /** Such as "The bot saw the sunrise, and was caught twice." */
  verdict(state: Readonly<State>, mishaps: number): string;
}

/**
 * A level is a JSON object, and is never changed in place. Its name is kept beside it, and its hash names
 * its board. A run carries its level as well as its content, so `build` needs no inverse.
 */
export interface LevelKit<
  Level = unknown,
  Content = unknown,
  State extends BaseState = BaseState,
  Event extends BaseEvent = BaseEvent,
> {
  /** What a player calls one, in lower case: "map", "course". */
  noun: string;
  /** Strict and bounded: it holds the level's limits, and every edit must stay inside it. */
  schema: z.ZodType<Level>;
  /** As little as can be played. */
  blank: Level;
  /** The game's own maps or courses, to start from. */
  starters: readonly NamedLevel<Level>[];
  /** Levels that come with the game. A change to a released one starts a new board. */
  shipped: readonly NamedLevel<Level>[];
  /** Must take all that fits the schema, and give the same content in every JavaScript engine. */
  build(level: Level): Built<Content>;
  /**
   * What stops it being played. The rules' own problems are added only if there are none here, with
   * their `at` as it is, so a game whose editor has other coordinates reports those itself.
   */
  problems?(level: Level): Note[];
  trial: TrialRules<Level, State, Event>;
}
