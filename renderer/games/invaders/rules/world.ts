import type { Body } from '#engine/body';
import type { Box, Point } from '#engine/geometry';
import type { BaseState } from '#engine/rules';
import type { Content, Field, Setup } from './content';

/** Everything that can touch is a box that knows where it was a tick ago. */
export interface Piece extends Body, Box {}

/** How many of a cannon's latest kills have had one thing in common. */
export interface Streak<Shared> {
  shared: Shared | null;
  kills: number;
}

export interface Cannon extends Piece {
  player: number;
  /** The one in play included. */
  lives: number;
  endless: boolean;
  vx: number;
  respawnTicks: number;
  graceTicks: number;
  reloadTicks: number;
  /** This press of the button has had its shot. */
  isTriggerSpent: boolean;
  /** From 0 to 1, where the gun jams until it is cold. */
  heat: number;
  isJammed: boolean;
  /** The id of a power. */
  weapon: string | null;
  weaponTicks: number;
  weaponFullTicks: number;
  hasBarrier: boolean;
  set: Streak<string>;
  /** Shots up to this number were already in the air when the set last grew. */
  forgivenShot: number;
  row: Streak<number>;
  column: Streak<number>;
}

export interface Invader extends Piece {
  /** Its turn in the march: left to right, then bottom to top. */
  id: number;
  /** Its place in the content's list of breeds. */
  breed: number;
  /** Copied from its breed, since every invader is asked these on every tick. */
  isGiant: boolean;
  isDodger: boolean;
  row: number;
  column: number;
  /** The invader that hatched it or that it is a part of. Only those with none make up lines. */
  parent: number | null;
  /** Its place in the formation, before any patrolling. */
  home: Point;
  health: number;
  fullHealth: number;
  flight: 'entering' | 'ranked' | 'rearing' | 'diving' | 'returning';
  /** The tick of the wave at which its entrance begins. */
  entryTick: number;
  vx: number;
  /** How far a dodge has taken it from its place. */
  hop: number;
  /** Counts down to a signalled attack or a dive. */
  warningTicks: number;
  /** Counts down to its next dodge or, for a giant, its next attack. */
  restTicks: number;
  phase: number;
  attacksMade: number;
  /** Steps taken in a rippling march. Each shows the other of its two pictures. */
  steps: number;
}

export interface Shot extends Piece {
  player: number;
  vx: number;
  /** It is the wave's nth shot. */
  number: number;
  /** The id of the power that fired it, if one did. */
  weapon: string | null;
  isHot: boolean;
  /** A mirror has turned it from where it was aimed. */
  isSplit: boolean;
  isSpent: boolean;
}

export type BombKind = 'aimed' | 'plain' | 'zigzag' | 'shell' | 'ember' | 'seeker' | 'meteor';

export interface Bomb extends Piece {
  kind: BombKind;
  /** The id of the breed that dropped it, or the kind of the zone's rule. */
  source: string;
  /** For one that does more than fall, the id of its attack. */
  attack: string | null;
  vx: number;
  /** Its fall, as a share of the usual speed. */
  pace: number;
  /** The upward speed that is left of its bounce, or null until it has bounced. */
  lift: number | null;
  steps: number;
  isSpent: boolean;
}

/** A place that is marked, and then deadly for a while. */
export interface Hazard extends Piece {
  kind: 'beam' | 'fire' | 'bolt';
  source: string;
  /** A beam moves with this invader, and ends with it. */
  owner: number | null;
  warningTicks: number;
  ticks: number;
}

interface Pickup extends Piece {
  power: string;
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
  /** A giant's later phases quicken the patrol. */
  haste: number;
}

export interface Wave {
  /** Counted through the whole run, and through its zone. */
  number: number;
  numberInZone: number;
  /** Its place in the zone's table of waves, and its formation's in the content. */
  plan: number;
  formation: number;
  ticks: number;
  /** How many invaders it has had, which is also the next one's id. */
  size: number;
  /** How many each row and column began with. */
  rowSizes: number[];
  columnSizes: number[];
  shotsFired: number;
  isFlawless: boolean;
  /** 1 until the waves repeat, and then ever more. */
  lateness: number;
  /** Difficulty, branch and lateness, as multiples of the usual speeds and rates of fire. */
  pace: number;
  fury: number;
  /** Counts down to the next wave once this one is cleared. */
  restTicks: number;
}

/** A bonus round, with the wave that it has interrupted. */
interface BonusRound {
  ticksLeft: number;
  held: Pick<World, 'wave' | 'march' | 'invaders' | 'shields'>;
}

export interface Gate extends Box {
  zone: number;
  branch: number;
  isOpen: boolean;
  /** From 0 to 1, where it is chosen. Shots raise it. */
  charge: number;
}

/** The pause after a zone, in which the players shoot the gate that they want. */
export interface Fork {
  ticks: number;
  gates: Gate[];
}

interface Journey {
  /** Places in the content's lists. The last zone is the present one. */
  zones: number[];
  branch: number;
  grades: number[];
  /** Earned in this zone, towards its grade. */
  merit: number;
  ticksInZone: number;
}

export interface World extends BaseState {
  content: Content;
  /** Each player's, for the view alone. */
  paints: string[];
  field: Field;
  difficulty: Setup['difficulty'];
  journey: Journey;
  fork: Fork | null;
  wave: Wave;
  march: March;
  cannons: Cannon[];
  invaders: Invader[];
  shots: Shot[];
  bombs: Bomb[];
  hazards: Hazard[];
  pickups: Pickup[];
  shields: Shield[];
  saucer: Saucer | null;
  ceasefireTicks: number;
  score: number;
  kills: number;
  chain: number;
  chainTicks: number;
  /** What sets have added to the multiplier. */
  boost: number;
  /** The family of each set that counts towards the golden saucer. */
  lamps: string[];
  goldenSaucer: Saucer | null;
  bonusRound: BonusRound | null;
  feverTicks: number;
  totals: { sets: number; fevers: number; vents: number; losses: number };
  /** The score that earns the next extra life, or null when there are no more. */
  bonusScore: number | null;
  /** What destroyed the latest cannon. */
  lostTo: string | null;
  ending: 'destroyed' | 'landed' | 'won' | null;
}
