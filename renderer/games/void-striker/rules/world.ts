// A run's state. Each `kind`, `hull`, `mod` and sector here is a place in one of the content's lists.
import type { Body } from '#engine/body';
import type { Circle, Point, Size } from '#engine/geometry';
import type { BaseState } from '#engine/rules';
import type { Attack } from './schema/bosses';
import type { Content } from './schema/index';
import type { BulletArt } from './schema/looks';
import type { Traits } from './schema/mods';
import type { Squad } from './schema/sectors';

export const FIELD: Size = { width: 960, height: 540 };

/** The bits of `PlayerInput.buttons`. */
export const BUTTON = { fire: 1, scene: 2, special: 4 };

/** The values of `PlayerInput.choice`. The first three each begin a run of them. */
export const CHOICE = { ship: 1, mod: 11, route: 21, reroll: 31, home: 41, onward: 42 };

/** Everything in this game is a moving circle. */
export interface Disc extends Body, Circle {}

/** A disc that keeps a velocity, and is swept away at the end of the tick once it is `gone`. */
export interface Mover extends Disc {
  vx: number;
  vy: number;
  gone: boolean;
}

/** A mod on a ship. `charge` counts up until its device is ready. */
export interface Fitting {
  mod: number;
  level: number;
  charge: number;
}

export interface Ship extends Disc {
  player: number;
  hull: number;
  aimRadians: number;
  /** At 0 the ship is out of play. */
  lives: number;
  endless: boolean;
  hasShield: boolean;
  /** From 0 to 1, when a mod is growing a new shield. */
  shieldGrowth: number;
  graceTicks: number;
  reloadTicks: number;
  volleysFired: number;
  rapidTicks: number;
  rapidReload: number;
  pierceTicks: number;
  /** From 0 to 1. It is the pilot's, not the hull's, so a change of ship does not fill it. */
  specialCharge: number;
  /** How much of that comes back each tick, set by the last special used. */
  specialRegain: number;
  specialsUsed: number;
  /** The special under way, with where it began and which way it goes. */
  special: (Point & { hull: number; ticksLeft: number; radians: number }) | null;
  build: Fitting[];
  /** What the build adds up to. */
  traits: Traits;
  /** The mods that this player must now choose from. */
  offer: number[];
  rerolls: number;
}

/** Harm done by the players. `weapon` is a mod's or a pickup's id, "volley" or "special". */
export interface Blow {
  player: number;
  weapon: string;
  damage: number;
}

export interface Bullet extends Mover, Blow {
  hull: number;
  /** The mod that fired it, or -1 for the ship's own gun. */
  mod: number;
  art: BulletArt;
  /** How many volleys its ship had fired before it. */
  volley: number;
  /** What each tick takes from `reachLeft`. */
  speed: number;
  reachLeft: number;
  drag: number;
  homing: number;
  blast: number;
  pull: number;
  stopsShots: boolean;
  /** Flies on through whatever it destroys. */
  pierces: boolean;
  piercesLeft: number;
  bouncesLeft: number;
  /** The serial of what it is passing through. */
  lastHit: number;
}

/** Whatever can be shot. */
interface Foe extends Disc {
  /** No two in a run share one. */
  serial: number;
  /** With none, any hit destroys it. */
  health: number;
  fullHealth: number;
  chilledUntil: number;
  gone: boolean;
}

export interface GunState {
  reloadTicks: number;
  roundsFired: number;
}

export interface Enemy extends Foe, GunState {
  sort: 'enemy';
  kind: number;
  headingRadians: number;
  baseSpeed: number;
  speed: number;
  /** Counts down its dash into view. A squad shares the count, and so keeps its shape. */
  swoopTicks: number;
  /** Whether it has been on the field yet. */
  hasEntered: boolean;
  /** While this lasts it is seen coming, but can neither be hit nor hurt anyone. */
  ghostTicks: number;
  /** Counts up from when it is in full view, for flights that keep time. */
  flightTicks: number;
  /** It keeps still until this tick, while it aims a ray. */
  heldUntil: number;
  wardedUntil: number;
  /** Where it is about to jump to. */
  mark: Point | null;
  stolenShards: number;
  /** 0 in a squad, and one more for each parent that it came out of. */
  generation: number;
  /** What a gun launches is worth nothing, so that nobody can farm it. */
  isWorthless: boolean;
}

export interface Asteroid extends Foe, Mover {
  sort: 'asteroid';
  /** From 0, the smallest, which does not split. */
  size: number;
  turnRadians: number;
  spinRadiansPerTick: number;
}

export interface Hunter extends Foe, Mover {
  sort: 'hunter';
  /** Its generation, from 1. */
  tier: number;
  phase: 'arriving' | 'hunting' | 'warning' | 'attacking' | 'resting';
  phaseTicks: number;
  attack: Attack;
  attacksMade: number;
  /** Fixed when a warning begins, so that the warning tells the truth. */
  aimRadians: number;
}

/** A broken part stays in its boss's list, marked `gone`, and may grow back. */
export interface Part extends Foe, GunState {
  sort: 'part';
}

export interface Boss extends Foe {
  sort: 'boss';
  kind: number;
  phase: number;
  ticks: number;
  /** How far along its path it is. */
  pathTicks: number;
  heldUntil: number;
  parts: Part[];
  guns: GunState[];
}

export type Target = Enemy | Asteroid | Hunter | Boss | Part;

/** Enemy fire. `cause` is the id of whoever fired it. */
interface Shot extends Mover {
  cause: string;
  isFlakProof: boolean;
}

/** A marked line or circle that turns deadly once its warning is over. */
export interface Strike extends Point {
  look: 'ray' | 'shell' | 'comet' | 'flare' | 'spore';
  radians: number;
  sweepRadians: number;
  length: number;
  halfWidth: number;
  warnTicks: number;
  burnTicks: number;
  age: number;
  cause: string;
  /** The serial of the foe that it dies with, or 0. */
  owner: number;
  /** The kind of enemy that it leaves behind, or -1. */
  leaves: number;
  gone: boolean;
}

export interface Wave {
  number: number;
  /** Its place among its sector's waves, from 0. */
  step: number;
  /** Squads still to come, each with its escort and its share of the asteroids. */
  queue: { squad: Squad; escorts: number; asteroids: number }[];
  ticksToNextSquad: number;
  asteroidsDue: number;
  /** How far its timeline has run, and how many of its cues have been sent. */
  timelineTicks: number;
  cuesSent: number;
  /** Counts down between waves, and is 0 during one. */
  breakTicks: number;
  escaped: number;
  /** No life has been lost in it. */
  isFlawless: boolean;
}

export interface Route {
  /** The sectors flown so far. The last is the present one. */
  sectors: number[];
  /** The present one's place on the route, from 1. */
  stage: number;
  /** The sectors that the players must now choose from. */
  offer: number[];
  state: 'flying' | 'cleared' | 'warping' | 'deciding' | 'home';
  draftsDue: number;
  /** How long an offer has stood unanswered. */
  waitTicks: number;
  /** Counts up from when the sector's hazard begins. */
  hazardTicks: number;
  overtimeWaves: number;
}

export interface Setup {
  difficulty: string;
  players: { ship: string; endless: boolean }[];
}

export interface World extends BaseState {
  content: Content;
  /** Each player's, for the view alone. */
  paints: string[];
  difficulty: number;
  /** An index into `SCENES`. */
  scene: number;
  isSceneButtonDown: boolean;
  serials: number;
  ships: Ship[];
  /** The places of the mods that this run can offer. */
  deck: number[];
  bullets: Bullet[];
  enemies: Enemy[];
  asteroids: Asteroid[];
  shots: Shot[];
  strikes: Strike[];
  hulks: Mover[];
  pickups: (Mover & { kind: number })[];
  shards: (Mover & { ticksLeft: number })[];
  hunter: Hunter | null;
  huntersBeaten: number;
  nextHunterWave: number;
  boss: Boss | null;
  bossesBeaten: number;
  wave: Wave;
  route: Route;
  wonAt: number | null;
  score: number;
  kills: number;
  /** Shards in hand, or kills in a row: what sets the score multiplier. */
  streak: number;
  streakTicks: number;
  topMultiplier: number;
  /** In steps. Each makes foes faster, and worth more. */
  bounty: number;
  shardsTaken: number;
  /** The id of what last took a life. */
  lastCause: string;
}
