import { TICKS_PER_SECOND } from '#formats/limits';
import type { Body } from '#engine/body';
import type { Point } from '#engine/geometry';
import type { BaseState } from '#engine/rules';
import type { BoatId, CaptainId, CourseId, DifficultyId } from './setup';
import { CAPTAIN_NAMES } from './setup';
import type { Handling, Knack, Level, Content } from './content';

export interface Boat extends Body {
  /** Its place in `World.boats`. The players' boats come first. */
  seat: number;
  kind: BoatId;
  captain: CaptainId;
  heading: number;
  lastHeading: number;
  /** Through the water: towards the bow, and sideways to starboard. */
  speed: number;
  slip: number;
  /** Radians a tick, clockwise. */
  spin: number;
  /** From -1 (port) to 1 (starboard). */
  rudder: number;
  /** From `FULL_ASTERN` to 1. */
  throttle: number;
  /** The race clock at each gate passed, so its length is the number of the next gate. */
  splits: number[];
  hasMissedGate: boolean;
  finishTicks: number | null;
  isScraping: boolean;
  stuckTicks: number;
  /** Where the rules steer it, while it is a rival's or has finished. */
  bearing: number;
}

export interface World extends BaseState {
  content: Content;
  course: CourseId;
  difficulty: DifficultyId;
  players: number;
  isEndless: boolean;
  boats: Boat[];
  lastSteeredTick: number;
  hasTimedOut: boolean;
}

export type RaceEvent =
  | { type: 'countedDown'; seconds: number }
  | { type: 'raceStarted' }
  | { type: 'timedOut' }
  | { type: 'gatePassed'; seat: number; isPlayer: boolean; number: number; lapEnded: number | null }
  | { type: 'gateMissed'; seat: number; isPlayer: boolean }
  | { type: 'finished'; seat: number; isPlayer: boolean }
  | { type: 'towed'; seat: number; isPlayer: boolean }
  | { type: 'hornSounded'; seat: number }
  | ({ type: 'ranAground'; seat: number; isPlayer: boolean; force: number } & Point)
  | ({ type: 'boatsBumped'; seats: [number, number]; force: number } & Point);

export type Emit = (event: RaceEvent) => void;

export function isPlayer(world: World, boat: Boat): boolean {
  return boat.seat < world.players;
}

export function nameOf(world: World, boat: Boat): string {
  return isPlayer(world, boat) ? `Player ${boat.seat + 1}` : CAPTAIN_NAMES[boat.captain];
}

export function handlingOf(world: World, boat: Boat): Handling {
  return world.content.boats[boat.kind];
}

export function knackOf(world: World, boat: Boat): Knack {
  return world.content.captains[boat.captain];
}

export function levelOf(world: World): Level {
  return world.content.difficulties[world.difficulty];
}

/** Ticks since the starting gun: negative during the countdown. */
export function raceClock(world: World): number {
  return world.tick - world.content.race.countdownSeconds * TICKS_PER_SECOND;
}
