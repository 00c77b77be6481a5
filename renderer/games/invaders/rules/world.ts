import type { Body } from '#engine/body';
import type { Box, Point } from '#engine/geometry';
import type { BaseState } from '#engine/rules';
import type { BreedId } from './breeds';
import type { Field } from './fields';
import type { Setup, Content, WavePlan } from './content';

/** Everything that can touch is a box that knows where it was a tick ago. */
export interface Piece extends Body, Box {}

export type Weapon = 'spread' | 'lance' | 'coolant';
export type Power = Weapon | 'barrier' | 'nova';

export interface Cannon extends Piece {
  player: number;
  /** The one in play included. */
  lives: number;
  endless: boolean;
  respawnTicks: number;
  graceTicks: number;
  reloadTicks: number;
  /** This press of the button has had its shot. */
  isTriggerSpent: boolean;
  /** From 0 to 1, where the gun jams until it is cold. */
  heat: number;
  isJammed: boolean;
  weapon: Weapon | null;
  weaponTicks: number;
  hasBarrier: boolean;
}

export interface Invader extends Piece {
  /** Its turn in the march: left to right, then bottom to top. */
  id: number;
  breed: BreedId;
  row: number;
  /** Its place in the formation, before any patrolling. */
  home: Point;
  health: number;
  fullHealth: number;
  flight: 'ranked' | 'rearing' | 'diving' | 'returning';
  vx: number;
  /** Counts down to a signalled attack or a dive. */
  warningTicks: number;
  attacksMade: number;
  /** Steps taken in a rippling march. Each shows the other of its two pictures. */
  steps: number;
}

export interface Shot extends Piece {
  player: number;
  vx: number;
  /** It is the wave's nth shot. */
  number: number;
  pierces: boolean;
  isSpent: boolean;
}

export type BombKind = 'aimed' | 'plain' | 'zigzag';

export interface Bomb extends Piece {
  kind: BombKind;
  vx: number;
  /** Its fall, as a share of the usual speed. */
  pace: number;
  steps: number;
  isSpent: boolean;
}

interface Pickup extends Piece {
  power: Power;
}

export interface Saucer extends Piece {
  vx: number;
}

export interface Shield extends Box {
  /** One number a row, and one bit a pixel, with the leftmost pixel in the lowest bit. */
  rows: number[];
}

export interface March {
  direction: 1 | -1;
  /** How far along its patrol a gliding formation is, and how far it may go. */
  offset: number;
  reach: number;
  centre: Point;
  /** The invader that stepped last in a rippling march. */
  lastId: number;
  isDropping: boolean;
  haltTicks: number;
}

export interface Wave {
  number: number;
  plan: WavePlan;
  ticks: number;
  /** How many invaders it has had, which is also the next one's id. */
  size: number;
  shotsFired: number;
  isFlawless: boolean;
  /** 1 until the waves repeat, and then ever more. */
  lateness: number;
  /** Difficulty and lateness, as multiples of the tuned speeds and rates of fire. */
  pace: number;
  fury: number;
  /** Counts down to the next wave once this one is cleared. */
  restTicks: number;
}

export interface World extends BaseState {
  content: Content;
  field: Field;
  difficulty: Setup['difficulty'];
  wave: Wave;
  march: March;
  cannons: Cannon[];
  invaders: Invader[];
  shots: Shot[];
  bombs: Bomb[];
  pickups: Pickup[];
  shields: Shield[];
  saucer: Saucer | null;
  ceasefireTicks: number;
  score: number;
  kills: number;
  chain: number;
  chainTicks: number;
  /** The score that earns the next extra life, or null when there are no more. */
  bonusScore: number | null;
  ending: 'destroyed' | 'landed' | null;
}
