import type { Body } from '#engine/body';
import type { Circle, Point } from '#engine/geometry';
import type { BaseState } from '#engine/rules';
import type { Content, GameMap, NightEvent, Stat, StrikeKind, Trick, ZombieKind } from './content';

type Difficulty = keyof Content['difficulties'];

export interface Setup {
  map: string;
  difficulty: Difficulty;
  players: { survivor: string; endless: boolean }[];
}

interface Mover extends Body, Circle {
  vx: number;
  vy: number;
}

/** Who harmed a zombie, and with what: the id of a weapon or a card, or a word such as `barrel`. */
export interface Credit {
  seat: number | null;
  cause: string;
}

/** What hurt a player, and the id of the zombie, event or map behind it. */
export interface Harm {
  by: 'bite' | 'spit' | 'shock' | 'train' | StrikeKind['look'];
  source: string;
}

export interface Player extends Mover {
  seat: number;
  survivor: number;
  aimRadians: number;
  /** At 0 the player is down, until a partner helps or the wave ends. */
  lives: number;
  endless: boolean;
  /** A guard takes the next hit in place of a life. */
  isGuarded: boolean;
  graceTicks: number;
  revivedTicks: number;
  rollTicks: number;
  rollRestTicks: number;
  rolls: number;
  snuffedTicks: number;
  frenzy: { rate: number; ticksLeft: number };
  weapon: number;
  reloadTicks: number;
  /** For each weapon. It is null for one not found yet, and for the sidearm. */
  ammo: (number | null)[];
  /** How many copies of each card. The next five are what those add up to. */
  cards: number[];
  boosts: Record<Stat, number>;
  pierce: number;
  bounces: number;
  homingRadians: number;
  tricks: { card: number; trick: number; when: Trick['when']; count: number }[];
  offer: number[];
  picksOwed: number;
  rerolls: number;
}

export interface Zombie extends Mover {
  id: number;
  kind: number;
  speed: number;
  weight: number;
  health: number;
  fullHealth: number;
  /** The way that it wants to go, as a vector of length 1. */
  headingX: number;
  headingY: number;
  /** This tick's sum of its neighbours' elbows. */
  pushX: number;
  pushY: number;
  /** What is left of the blows that it has taken. */
  knockX: number;
  knockY: number;
  /** How far it leans off the straight way, as the tangent of that angle. */
  veer: number;
  bornAt: number;
  struckAt: number;
  struckBy: Credit;
  burnTicks: number;
  chilledUntil: number;
  ralliedUntil: number;
  dazedUntil: number;
  /** Its next move, the ticks until it is made, and the spot that it is aimed at. */
  move: number;
  moveTicks: number;
  aimX: number;
  aimY: number;
  /** Above 0 during a charge or a leap. */
  dashTicks: number;
  shieldLeft: number;
  shieldRadians: number;
  /** One that was called up is no part of the wave, and is worth no kill and no crate. */
  isCalled: boolean;
}

export interface Shot extends Mover {
  weapon: number;
  seat: number;
  cause: string;
  /** A trick's own shots set off no more tricks by hitting. */
  isTrick: boolean;
  bouncesLeft: number;
  rangeLeft: number;
  /** The ids of the zombies that it has passed through. */
  struck: number[];
}

interface Spit extends Mover {
  source: string;
  isSpent: boolean;
}

/** A marked spot, which hurts from `warningTicks` of age until it has done lingering. */
export interface Strike extends Point, StrikeKind {
  source: string;
  age: number;
}

export interface Barrel extends Body, Circle {
  /** Null until it is lit. */
  fuseTicks: number | null;
}

export interface Crate extends Point {
  /** A weapon's place, for that weapon and its ammunition. */
  holds: number | 'life';
  /** Null for a supply drop, which waits until the next one replaces it. */
  ticksLeft: number | null;
}

export interface Helper extends Body, Circle {
  seat: number;
  card: number;
  /** Its place among that card's helpers. */
  helper: number;
  radians: number;
  restTicks: number;
}

/** A trick that has been set off, and happens in the next tick. */
export interface DueTrick extends Point {
  seat: number;
  card: number;
  trick: number;
  radians: number;
}

export interface Wave {
  number: number;
  /** Above 0 during the rest before this wave. */
  restTicks: number;
  /** Since that rest ended. */
  ticks: number;
  size: number;
  toCome: number;
  /** How many may enter now. It builds up by a fraction each tick. */
  due: number;
  /** Which of the arena's gates it uses. */
  gates: number[];
  /** The kinds that enter before any other, until they have. */
  leaders: number[];
  newcomer: number | null;
  /** Until it begins. */
  event: number | null;
  /** While it can be struck. */
  gong: Site | null;
  isHurried: boolean;
}

/** A circle to stand in. */
export interface Site extends Circle {
  heldTicks: number;
}

export interface LiveEvent {
  event: number;
  ticksLeft: number;
  /** Those still to be reached. */
  sites: Site[];
}

/** For each tile: what the walk to the nearest player costs, and the tile to step to next. */
export interface Flow {
  cost: Uint16Array;
  next: Uint16Array;
}

export interface World extends BaseState {
  content: Content;
  /** Each player's, for the view alone. */
  paints: string[];
  map: number;
  /** The map's rows as they now stand, with rubble where scenery has been broken. */
  plan: string;
  difficulty: Difficulty;
  players: Player[];
  zombies: Zombie[];
  shots: Shot[];
  spits: Spit[];
  strikes: Strike[];
  barrels: Barrel[];
  fires: (Circle & { ticksLeft: number; credit: Credit })[];
  crates: Crate[];
  helpers: Helper[];
  mines: (Circle & { damage: number; knock: number; credit: Credit })[];
  flares: (Circle & { ticksLeft: number })[];
  dueTricks: DueTrick[];
  wave: Wave;
  event: LiveEvent | null;
  /** The ids of the suits that tonight's cards come from. */
  suits: string[];
  /** What the night has brought so far, in order. */
  seen: { zombies: number[]; events: number[] };
  flow: Flow;
  /** How far the wires or the train are through their cycle. */
  hazardTicks: number;
  spawned: number;
  kills: number;
  bossesBeaten: number;
  eventsDone: number;
  lastHarm: Harm | null;
  wonAt: number | null;
}

export function standing(world: Readonly<World>): Player[] {
  return world.players.filter((player) => player.lives > 0);
}

export function zombiesLeft(world: Readonly<World>): number {
  return world.zombies.length + world.wave.toCome;
}

export function wavesSurvived({ wave, content }: Readonly<World>): number {
  return wave.number - content.waves.first;
}

export function mapOf({ content, map }: Readonly<World>): GameMap {
  return content.maps[map];
}

export function kindOf({ content }: Readonly<World>, zombie: Zombie): ZombieKind {
  return content.zombies[zombie.kind];
}

export function isBoss(kind: ZombieKind): boolean {
  return kind.joins === 'as a boss';
}

export function eventOf({ content, event }: Readonly<World>): NightEvent | undefined {
  return event === null ? undefined : content.events[event.event];
}

/** For what partners share, such as luck with crates: the best of their boosts. */
export function sharedBoost({ players }: Readonly<World>, stat: Stat): number {
  return Math.max(...players.map(({ boosts }) => boosts[stat]));
}
