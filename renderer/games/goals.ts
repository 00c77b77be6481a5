// What a game gives its players to aim for. `runs/feat-tracker.ts` works it out from a run's events.
import type { BaseEvent, BaseState } from '#engine/rules';

interface Named {
  id: string;
  name: string;
}

/** How near a run has come to a feat. Make one with `measuresOf`. */
interface Measure {
  /** The type of event that it reads. */
  on: string;
  /** Once released it may fall, but never rise: whether a feat is earned is worked out from it. */
  needs: number;
  kind: 'count' | 'peak' | 'collection';
  /** How many to add, the height reached, or the id of what was found. */
  read(event: BaseEvent, state: BaseState, seat: number): number | string | null;
  /** Types of event that send a count back to nothing. */
  resetBy?: readonly string[];
  /** Types of event after which the rest of the run counts for nothing. */
  spoiltBy?: readonly string[];
  /** A count forgets what is older than this. */
  withinTicks?: number;
  /** What a collection is made from. */
  among?: readonly Named[];
}

export interface Feat extends Named {
  /** What to do, in one sentence. */
  asks: string;
  measure: Measure;
  /** The modes that it can be earned in, if not all. */
  modes?: readonly string[];
  /** What is locked until it is earned: options by their set-up field's key, a `paint`, a `twist`. */
  opens?: Readonly<Record<string, string>>;
}

/** The lamps on a cabinet. Each is a feat with this id, and a run with a twist lights none. */
export const LAMPS = ['won', 'hard', 'mastered'] as const;
export type Lamp = (typeof LAMPS)[number];

export interface Goals<Event extends BaseEvent = BaseEvent> {
  lamps: Record<Lamp, Omit<Feat, 'id' | 'name'>>;
  /** The easiest first. Each has a picture of the field `feat`, which is shown as a disc. */
  feats: readonly Feat[];
  /** For modes that are won in far less than twelve. The house's bots pace themselves by it. */
  minutesToWin?: Readonly<Record<string, number>>;
  /** Whose deed an event is. Null is everyone's, as a victory or a boss is. */
  seatOf(event: Event): number | null;
}

/** It sees the state as it is after the event's tick. */
type Reader<State, Event, Value> = (event: Event, state: Readonly<State>, seat: number) => Value;

interface Measures<State, Event extends BaseEvent> {
  /** So many such events in one run. */
  count: <Type extends Event['type']>(
    needs: number,
    on: Type,
    counts?: Reader<State, Event & { type: Type }, boolean>,
    limits?: {
      resetBy?: readonly Event['type'][];
      spoiltBy?: readonly Event['type'][];
      withinTicks?: number;
    },
  ) => Measure;
  /** One event at which a number is this high. */
  peak: <Type extends Event['type']>(
    needs: number,
    on: Type,
    height: Reader<State, Event & { type: Type }, number>,
  ) => Measure;
  /** So many different things from a list, over any number of runs. The list may grow. */
  collect: <Type extends Event['type']>(
    needs: number,
    among: readonly Named[],
    on: Type,
    found: Reader<State, Event & { type: Type }, string | null>,
  ) => Measure;
}

/** The three kinds of measure, knowing one game's state and events. */
export function measuresOf<State extends BaseState, Event extends BaseEvent>(): Measures<
  State,
  Event
> {
  return {
    count: (needs, on, counts = () => true, limits = {}) => ({
      kind: 'count',
      on,
      needs,
      read: (event, state, seat) => Number(counts(event as never, state as State, seat)),
      ...limits,
    }),
    peak: (needs, on, height) => ({ kind: 'peak', on, needs, read: height }),
    collect: (needs, among, on, found) => ({
      kind: 'collection',
      on,
      needs,
      among,
      read: found,
    }),
  };
}
