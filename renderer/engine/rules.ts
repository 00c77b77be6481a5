import * as z from 'zod';
import { MAX_PLAYERS } from '#formats/limits';
import type { Stats } from '#formats/run';
import { slug } from '#formats/run';
import type { Point } from './geometry';
import type { Input } from './input';
import type { Knob } from './knobs';
import type { Random } from './random';

/** Plain data, changed in place. */
export interface BaseState {
  /** How many steps have run. `step` adds exactly one. */
  tick: number;
  random: Random;
  /** The run's own, never changed. Things in the state name its records by id or by place. */
  content: unknown;
}

/** A copy to come back to. Only the content is shared, since it is large and never changes. */
export function snapshotOf<State extends BaseState>(state: State): State {
  const snapshot = structuredClone({ ...state, content: null }) as State;
  snapshot.content = state.content;
  return snapshot;
}

/** What the players picked. A game adds its own fields, both here and to each player. */
export interface BaseSetup {
  /** The id of the twist that its content was made with. The rules never read it. */
  twist?: string;
  /** `paint` is left out for the usual colours. It must change nothing but how a player looks. */
  players: { endless: boolean; paint?: string }[];
}

/** Named in the past tense, and holding copied values, never parts of the state. */
export interface BaseEvent {
  type: string;
}

export interface Status {
  score: number;
  /** Sorts a board: higher is better, and later numbers break ties. Null does not rank. */
  rank: number[] | null;
  over: boolean;
  /** The tick of the victory, if there has been one. Play may go on after it. */
  wonAt: number | null;
}

/** Something that makes no sense in a run's content, in one sentence of a player's words. */
export interface Problem {
  text: string;
  /** Where on the field it is, if it has a place. */
  at?: Point;
}

export interface Start<Content = unknown, Setup = BaseSetup> {
  content: Content;
  setup: Setup;
  seed: number;
  revision: number;
}

/** Content with a name. Changing a released mode's content raises its edition, which starts a new board. */
export interface Mode<Content = unknown> {
  name: string;
  blurb: string;
  edition: number;
  maxPlayers: number;
  content: Content;
}

/** A game's rules: a pure function of how a run started and of its inputs. */
export interface Rules<
  State extends BaseState = BaseState,
  Content = unknown,
  Setup extends BaseSetup = BaseSetup,
  Event extends BaseEvent = BaseEvent,
> {
  /** Raised by a fix that changes outcomes. The fix applies to runs of that revision and later. */
  revision: number;
  content: Knob<Content>;
  setup: z.ZodType<Setup>;
  /** The first is the default. */
  modes: Record<string, Mode<Content>>;
  /** Only what this setup needs, such as its one map, so that adding a map changes no other run. */
  narrow?(content: Content, setup: Setup): Content;
  /** What the knobs' bounds cannot catch. With none, nothing may hang or crash the rules. */
  problems?(content: Content, setup: Setup): Problem[];
  start(start: Start<Content, Setup>): State;
  step(state: State, input: Input, emit: (event: Event) => void): void;
  status(state: Readonly<State>): Status;
  /** The facts of a run so far, as numbers and ids. Its sentence is made when it is shown. */
  stats?(state: Readonly<State>): Stats;
  /** Up to 12 numbers that a stray replay would soon get wrong: positions, lives, counts. */
  checkpoint?(state: Readonly<State>): number[];
}

const EVERY_PLAYERS = { endless: z.boolean(), paint: slug.optional() };

/** The `players` part of a setup schema, given what each player picks in this game. */
export function playersSchema<Picks extends z.ZodRawShape>(
  picks: Picks,
): z.ZodArray<z.ZodObject<Picks & typeof EVERY_PLAYERS, z.core.$strict>> {
  const player = z.strictObject({ ...picks, ...EVERY_PLAYERS });
  return z.array(player).min(1).max(MAX_PLAYERS);
}

/** For seeking and verifying, when nobody is watching. */
export function ignoreEvent(): void {
  // Events only feed the view, so dropping them changes no outcome.
}
