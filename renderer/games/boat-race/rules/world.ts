import type { Body } from '#engine/body';
import type { Point } from '#engine/geometry';
import type { BaseState } from '#engine/rules';
import type { Content, Level } from './content';
import type { Course } from './knobs/course';
import type { BoatKind, Captain, Perks } from './knobs/crew';
import type { DifficultyId } from './setup';

/** Who is racing, in what. The numbers are places in the content's lists. */
export interface Entry {
  /** Its place in `World.boats`. The players' boats come first. */
  seat: number;
  kind: number;
  captain: number;
  rival: number | null;
  refits: number[];
}

/** What a helmsman who is not a person has decided to do, until the next look. */
export interface Intent {
  /** How long that will be. */
  lookTicks: number;
  bearing: number;
  throttle: number;
  /** The way to drift: -1 to port, 1 to starboard, or 0. */
  drift: number;
  horn: boolean;
  takesShortcut: boolean;
  /** The lap for which `takesShortcut` was decided. */
  decidedLap: number;
  isCooling: boolean;
  mistakeTicks: number;
}

export interface Boat extends Body, Entry {
  hull: BoatKind['hull'];
  /** Its captain's, its refits' and any running trick's, multiplied together. */
  perks: Perks;
  heading: number;
  lastHeading: number;
  /** Through the water: towards the bow, and sideways to starboard. */
  speed: number;
  slip: number;
  /** Speed on top of `speed`, which fades at the same rate for every boat. */
  burst: number;
  /** Radians a tick, clockwise. */
  spin: number;
  /** From -1 (port) to 1 (starboard). */
  rudder: number;
  /** From `FULL_ASTERN` to 1. */
  throttle: number;
  /** `side` is -1, 1, or 0 when not drifting. `gate` is the number of the gate that would pay. */
  drift: { side: number; radians: number; gate: number; paidGate: number };
  /** From 0 to 1: how much of a slipstream it has, and how near its engine is to boiling. */
  draft: number;
  heat: number;
  stallTicks: number;
  isInGust: boolean;
  streak: number;
  /** The number of the last gate whose buoy it touched. */
  touchedGate: number;
  trickTicks: number;
  cooldownTicks: number;
  /** While this runs down, the hazard that caught it cannot catch it again. */
  snagTicks: number;
  /** The race clock at each gate passed, so its length is the number of the next gate. */
  splits: number[];
  hasMissedGate: boolean;
  finishTicks: number | null;
  /** How far through its last tick it crossed the line. */
  finishShare: number;
  isScraping: boolean;
  stuckTicks: number;
  intent: Intent;
}

/** One race's weather. */
export interface Weather {
  /** The way that the wind mostly blows, as an angle and as an arrow of length 1. */
  radians: number;
  downwind: Point;
  wind: number;
  /** Below 0 the streams run backwards. */
  tide: number;
  /** Where the tide and all that moves had got to at the gun. */
  phaseTicks: number;
}

/** What a player has done in the whole run. */
export interface Logbook {
  bursts: number;
  buoysTouched: number;
  shortcuts: number;
  tricks: number;
}

export interface Regatta {
  stage: 'racing' | 'standings' | 'refit' | 'course' | 'podium';
  stageTick: number;
  /** Each race that has been run: its course, and each seat's place and time. */
  results: { course: number; places: number[]; ticks: number[] }[];
  /** What each player has still to pick from: refits or courses, by the stage. */
  offers: number[][];
  /** Between races: those that the next may be sailed on. */
  courses: number[];
  /** Each signal that has been hoisted, and when. The last flies until its race is scored. */
  signals: { signal: number; tick: number }[];
}

export interface World extends BaseState {
  content: Content;
  /** Each player's, for the view alone. */
  paints: string[];
  /** Its place in the content's list. */
  course: number;
  difficulty: DifficultyId;
  players: number;
  isEndless: boolean;
  gunTick: number;
  weather: Weather;
  boats: Boat[];
  logbooks: Logbook[];
  lastSteeredTick: number;
  hasTimedOut: boolean;
  regatta: Regatta | null;
}

export function isPlayer(world: World, { seat }: Entry): boolean {
  return seat < world.players;
}

export function playersOf(world: World): Boat[] {
  return world.boats.slice(0, world.players);
}

/** How an event says whose boat it is about. */
export function whose(world: World, boat: Boat): { seat: number; isPlayer: boolean } {
  return { seat: boat.seat, isPlayer: isPlayer(world, boat) };
}

export function log(world: World, boat: Boat, deed: keyof Logbook): void {
  if (isPlayer(world, boat)) world.logbooks[boat.seat][deed]++;
}

export function kindOf({ content }: World, { kind }: Entry): BoatKind {
  return content.boats[kind];
}

export function captainOf({ content }: World, { captain }: Entry): Captain {
  return content.captains[captain];
}

export function courseOf({ content, course }: World): Course {
  return content.courses[course];
}

export function levelOf({ content, difficulty }: World): Level {
  return content.difficulties[difficulty];
}

export function lapsOf(world: World): number {
  return courseOf(world).laps + (world.content.regatta?.extraLaps[world.difficulty] ?? 0);
}

/** Ticks since the starting gun: negative during the countdown. */
export function raceClock(world: World): number {
  return world.tick - world.gunTick;
}
