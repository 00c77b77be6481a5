import type { Point } from '#engine/geometry';
import type { Move } from './content';
import type { Hazard } from './world';

/** What hurt an invader. */
export interface Blow {
  by: 'shot' | 'mirror' | 'weapon' | 'vent' | 'blast' | 'nova' | 'ram' | 'bolt' | 'collapse';
  damage: number;
  player: number | null;
  weapon?: string | null;
  isHot?: boolean;
  /** The shot's number in its wave. */
  shot?: number;
}

type At<Facts> = Facts & Point;

/** Records are named by id. Each point is the middle of the thing that the event is about. */
export type Event =
  | { type: 'waveBegan'; wave: number; formation: string; hasBoss: boolean }
  | { type: 'waveCleared'; wave: number; bonus: number }
  | { type: 'zoneCleared'; zone: string; grade: string }
  | { type: 'zoneEntered'; zone: string; branch: string }
  | { type: 'marched' | 'lifeGained' | 'saucerAppeared' | 'invadersLanded' | 'won' }
  | { type: 'goldenSaucerAppeared' | 'goldenSaucerEscaped' }
  | { type: 'feverBegan'; isPerfect: boolean }
  | { type: 'multiplierRose'; multiplier: number }
  | At<{ type: 'shotFired'; player: number; weapon: string | null; heat: number; isHot: boolean }>
  | At<{ type: 'gunVented'; player: number; width: number; kills: number }>
  | At<{ type: 'gunJammed' | 'gunReachedBrink' | 'barrierBroke' | 'setBroken'; player: number }>
  | At<{ type: 'cannonDestroyed'; player: number; cause: string }>
  | At<{ type: 'pickupTaken'; player: number; power: string }>
  | At<{ type: 'setCompleted'; player: number; family: string; power: string }>
  | At<{ type: 'bonusEarned'; reason: 'row' | 'column' | 'leader' | 'meteor'; points: number }>
  | At<{ type: 'armourHit'; id: number; isGuarded: boolean }>
  | At<{ type: 'invaderDestroyed'; breed: string; points: number } & Omit<Blow, 'damage' | 'shot'>>
  | At<{ type: 'phaseBegan'; breed: string; phase: number }>
  | At<{ type: 'exploded'; radius: number }>
  | At<{ type: 'saucerDestroyed'; points: number }>
  | At<{ type: 'attackSignalled'; move: Move['kind'] }>
  | At<{ type: 'hazardSignalled' | 'hazardStruck'; hazard: Hazard['kind'] }>
  | At<{ type: 'bonusRoundBegan' | 'gateHit' | 'meteorAppeared' }>
  | At<{ type: 'diveSignalled' | 'invaderDodged' | 'bombDropped' | 'shellBurst' }>
  | At<{ type: 'shotMissed' | 'shotGlanced' | 'shotReflected' | 'mirrorStruck' }>
  | At<{ type: 'bombStopped' | 'bombLanded' | 'bombBounced' | 'shieldChipped' }>;

export type Emit = (event: Event) => void;
