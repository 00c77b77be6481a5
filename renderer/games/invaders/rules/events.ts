import type { Point } from '#engine/geometry';
import type { BreedId } from './breeds';
import type { Power, Weapon } from './world';

/** Each point is the middle of the thing that the event is about. */
export type Event =
  | { type: 'waveBegan'; wave: number; hasBoss: boolean }
  | { type: 'waveCleared'; wave: number; bonus: number }
  | { type: 'marched' | 'lifeGained' | 'saucerAppeared' | 'invadersLanded' }
  | { type: 'multiplierRose'; multiplier: number }
  | ({ type: 'shotFired'; player: number; weapon: Weapon | null; heat: number } & Point)
  | ({ type: 'gunJammed' | 'barrierBroke' | 'cannonDestroyed'; player: number } & Point)
  | ({ type: 'pickupTaken'; player: number; power: Power } & Point)
  | ({ type: 'armourHit'; id: number } & Point)
  | ({ type: 'invaderDestroyed'; breed: BreedId; points: number } & Point)
  | ({ type: 'saucerDestroyed'; points: number } & Point)
  | ({ type: 'attackSignalled' | 'diveSignalled' | 'bombDropped' } & Point)
  | ({ type: 'shotMissed' | 'bombStopped' | 'bombLanded' | 'shieldChipped' } & Point);

export type Emit = (event: Event) => void;
