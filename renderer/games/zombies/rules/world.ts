import type { Body } from '#engine/body';
import type { Circle, Point } from '#engine/geometry';
import type { BaseState } from '#engine/rules';
import type { Hazard, MapId } from './maps';
import type { Content, WeaponId, ZombieKind } from './content';

type Difficulty = keyof Content['difficulties'];
export type Boost = keyof Content['upgrades'];
export type UpgradeId = Boost | 'drill' | 'medkit';

export interface Setup {
  map: MapId;
  difficulty: Difficulty;
  players: { endless: boolean }[];
}

interface Mover extends Body, Circle {
  vx: number;
  vy: number;
}

export interface Player extends Mover {
  seat: number;
  aimRadians: number;
  /** At 0 the player is down, until a partner helps or the wave ends. */
  lives: number;
  endless: boolean;
  graceTicks: number;
  revivedTicks: number;
  weapon: WeaponId;
  reloadTicks: number;
  /** A weapon that has not been found yet has no entry, and nor has the pistol. */
  ammo: Partial<Record<WeaponId, number>>;
  upgrades: Partial<Record<UpgradeId, number>>;
  offer: UpgradeId[];
}

export interface Zombie extends Mover {
  id: number;
  kind: ZombieKind;
  speed: number;
  weight: number;
  health: number;
  /** The way that it wants to go, as a vector of length 1. */
  headingX: number;
  headingY: number;
  /** This tick's sum of its neighbours' elbows. */
  pushX: number;
  pushY: number;
  /** What is left of the blows that it has taken. */
  knockX: number;
  knockY: number;
  bornAt: number;
  struckAt: number;
  burnTicks: number;
  /** Counts down to a spitter's next spit. */
  spitTicks: number;
}

export interface Shot extends Mover {
  weapon: WeaponId;
  seat: number;
  rangeLeft: number;
  /** The ids of the zombies that it has passed through. */
  struck: number[];
}

interface Spit extends Mover {
  isSpent: boolean;
}

export interface Barrel extends Body, Circle {
  /** Null until it is lit. */
  fuseTicks: number | null;
}

interface Fire extends Circle {
  ticksLeft: number;
}

export interface Crate extends Point {
  holds: WeaponId | 'life';
  /** Null for a supply drop, which waits until the next one replaces it. */
  ticksLeft: number | null;
}

export interface Wave {
  number: number;
  /** Above 0 during the rest before this wave. */
  restTicks: number;
  size: number;
  toCome: number;
  /** How many may enter now. It builds up by a fraction each tick. */
  due: number;
  /** Which of the arena's gates it uses. */
  gates: number[];
}

/** For each tile: what the walk to the nearest player costs, and the tile to step to next. */
export interface Flow {
  cost: Uint16Array;
  next: Uint16Array;
}

export interface World extends BaseState {
  content: Content;
  map: MapId;
  plan: string;
  hazard: Hazard;
  difficulty: Difficulty;
  players: Player[];
  zombies: Zombie[];
  shots: Shot[];
  spits: Spit[];
  barrels: Barrel[];
  fires: Fire[];
  crates: Crate[];
  wave: Wave;
  flow: Flow;
  /** How far the wires or the train are through their cycle. */
  hazardTicks: number;
  spawned: number;
  kills: number;
}

export function standing(world: Readonly<World>): Player[] {
  return world.players.filter((player) => player.lives > 0);
}

export function zombiesLeft(world: Readonly<World>): number {
  return world.zombies.length + world.wave.toCome;
}

export function wavesSurvived(world: Readonly<World>): number {
  return world.wave.number - 1;
}
