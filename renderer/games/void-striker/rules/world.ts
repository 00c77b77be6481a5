import type { Body } from '#engine/body';
import type { Circle, Size } from '#engine/geometry';
import type { BaseState } from '#engine/rules';
import type { Difficulty, EnemyKind, Hull, Squad, Content } from './content';

export const FIELD: Size = { width: 960, height: 540 };

/** The bits of `PlayerInput.buttons`. */
export const BUTTON = { fire: 1, scene: 2 };

/** Everything in this game is a moving circle. */
export interface Disc extends Body, Circle {}

/** A disc that keeps a velocity, and is swept away at the end of the tick once it is `gone`. */
export interface Mover extends Disc {
  vx: number;
  vy: number;
  gone: boolean;
}

export interface Ship extends Disc {
  player: number;
  hull: Hull;
  aimRadians: number;
  /** At 0 the ship is out of play. */
  lives: number;
  endless: boolean;
  hasShield: boolean;
  graceTicks: number;
  reloadTicks: number;
  rapidTicks: number;
  pierceTicks: number;
}

export interface Bullet extends Mover {
  hull: Hull;
  reachLeft: number;
  pierces: boolean;
}

export interface Enemy extends Disc {
  kind: EnemyKind;
  headingRadians: number;
  baseSpeed: number;
  speed: number;
  /** Damage uses it up. With none, any bullet kills. */
  armour: number;
  reloadTicks: number;
  /** Counts down its dash into view. A squad shares the count, and so keeps its shape. */
  swoopTicks: number;
  /** Whether it has been on the field yet. */
  hasEntered: boolean;
  gone: boolean;
}

export interface Asteroid extends Mover {
  /** From 0, the smallest, which does not split. */
  size: number;
  armour: number;
  turnRadians: number;
  spinRadiansPerTick: number;
}

export type PickupKind = 'shield' | 'rapid' | 'pierce' | 'pulse' | 'life';

interface Pickup extends Mover {
  kind: PickupKind;
}

export type Attack = 'charge' | 'rings' | 'beam';

export interface Boss extends Disc {
  /** Its generation, from 1. */
  tier: number;
  vx: number;
  vy: number;
  health: number;
  fullHealth: number;
  phase: 'arriving' | 'hunting' | 'warning' | 'attacking' | 'resting';
  phaseTicks: number;
  attack: Attack;
  attacksMade: number;
  /** Fixed when a warning begins, so that the warning tells the truth. */
  aimRadians: number;
}

export interface Wave {
  number: number;
  /** Squads still to come, each with its escort of chasers and its share of the asteroids. */
  queue: { squad: Squad; chasers: number; asteroids: number }[];
  ticksToNextSquad: number;
  asteroidsDue: number;
  /** Counts down between waves, and is 0 during one. */
  breakTicks: number;
  escaped: number;
}

export interface Setup {
  difficulty: Difficulty;
  players: { ship: Hull; endless: boolean }[];
}

export interface World extends BaseState {
  content: Content;
  difficulty: Difficulty;
  /** An index into `SCENES`. */
  scene: number;
  isSceneButtonDown: boolean;
  ships: Ship[];
  bullets: Bullet[];
  enemies: Enemy[];
  asteroids: Asteroid[];
  /** Enemy fire. */
  shots: Mover[];
  pickups: Pickup[];
  boss: Boss | null;
  bossesBeaten: number;
  nextBossWave: number;
  wave: Wave;
  score: number;
  kills: number;
  /** Kills made in a row, which set the score multiplier. */
  streak: number;
  streakTicks: number;
}
