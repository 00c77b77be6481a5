import * as z from 'zod';
import { MAX_PLAYERS } from '../../formats/limits';
import type { Input } from './input';
import type { Random } from './random';

/** Plain data, changed in place. `structuredClone` of it is a snapshot. */
export interface BaseState {
  /** How many steps have run. `step` adds exactly one. */
  tick: number;
  random: Random;
}

/** What the players picked. A game adds its own fields, both here and to each player. */
export interface BaseSetup {
  players: { endless: boolean }[];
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
}

export interface Start<Tuning = unknown, Setup = BaseSetup> {
  tuning: Tuning;
  setup: Setup;
  seed: number;
  revision: number;
}

/** A named tuning. Changing a released mode's tuning raises its edition, which starts a new board. */
export interface Mode<Tuning = unknown> {
  name: string;
  blurb: string;
  edition: number;
  maxPlayers: 1 | 2;
  tuning: Tuning;
}

/** A game's rules: a pure function of how a run started and of its inputs. */
export interface Rules<
  State extends BaseState = BaseState,
  Tuning = unknown,
  Setup extends BaseSetup = BaseSetup,
  Event extends BaseEvent = BaseEvent,
> {
  /** Raised by a fix that changes outcomes. The fix applies to runs of that revision and later. */
  revision: number;
  tuning: z.ZodType<Tuning>;
  setup: z.ZodType<Setup>;
  /** The first is the default. */
  modes: Record<string, Mode<Tuning>>;
  start(start: Start<Tuning, Setup>): State;
  step(state: State, input: Input, emit: (event: Event) => void): void;
  status(state: Readonly<State>): Status;
}

/** The `players` part of a setup schema, given what each player picks in this game. */
export function playersSchema<Picks extends z.ZodRawShape>(
  picks: Picks,
): z.ZodArray<z.ZodObject<Picks & { endless: z.ZodBoolean }, z.core.$strict>> {
  const player = z.strictObject({ ...picks, endless: z.boolean() });
  return z.array(player).min(1).max(MAX_PLAYERS);
}

/** For seeking and verifying, when nobody is watching. */
export function ignoreEvent(): void {
  // Events only feed the view, so dropping them changes no outcome.
}
