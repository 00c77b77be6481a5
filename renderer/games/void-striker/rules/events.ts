// Events name records by id, so that they can be read without the run's content.
import type { Point } from '#engine/geometry';
import type { Attack } from './schema/bosses';
import type { Gun } from './schema/enemies';
import type { Force } from './schema/sectors';
import type { Special } from './schema/ships';
import type { Strike } from './world';

type At<Fields> = Point & Fields;

interface Pilot {
  player: number;
  ship: string;
}

/** Who did it, and with what. A hazard's kills have no player, which is written -1. */
interface Credit {
  player: number;
  weapon: string;
}

type ShipEvent =
  | At<{ type: 'volleyFired'; radians: number } & Pilot>
  | At<{ type: 'shipChanged' | 'shipRevived' | 'shieldBroken' | 'shieldGrown' } & Pilot>
  | At<{ type: 'specialReady' } & Pilot>
  | At<{ type: 'specialUsed'; move: Special['move']['kind'] } & Pilot>
  | At<{ type: 'specialBurst'; radius: number } & Pilot>
  | At<{ type: 'shipHit'; livesLeft: number; cause: string } & Pilot>
  | At<{ type: 'pickupTaken'; player: number; pickup: string }>
  | At<{ type: 'shardTaken'; player: number }>
  | At<{ type: 'modTaken'; player: number; mod: string; name: string; isEvolution: boolean }>;

type WeaponEvent =
  | At<{ type: 'launched'; mod: string }>
  | At<{ type: 'lanceFired'; mod: string; radians: number; halfWidth: number }>
  | At<{ type: 'pulsed'; mod: string; radius: number }>
  | At<{ type: 'blasted'; radius: number }>
  | At<{ type: 'arced'; to: Point }>
  | At<{ type: 'shotStopped' | 'bulletBlocked' }>;

type FoeEvent =
  | At<{ type: 'enemyDestroyed'; enemy: string; points: number } & Credit>
  | At<{ type: 'enemyCrashed' | 'enemyBlinked' | 'enemyLunged'; enemy: string }>
  | At<{ type: 'squadSighted'; enemy: string; size: number }>
  | At<{ type: 'enemyFired'; pattern: Gun['pattern']['kind'] }>
  | At<{ type: 'armourStruck' | 'bossStruck' | 'shardStolen' }>
  | At<{ type: 'asteroidShattered'; size: number }>
  | At<{ type: 'strikeLanded'; look: Strike['look']; radius: number }>
  | At<{ type: 'hunterWarned' | 'hunterAttacked'; attack: Attack; tier: number }>
  | At<
      {
        type: 'hunterDestroyed';
        tier: number;
        name: string;
        kills: number;
        points: number;
      } & Credit
    >
  | At<{ type: 'partBroken'; boss: string; points: number } & Credit>
  | At<{ type: 'bossEnraged'; boss: string; phase: number }>
  | At<
      { type: 'bossDestroyed'; boss: string; name: string; kills: number; points: number } & Credit
    >
  | { type: 'hunterArrived'; tier: number }
  | { type: 'bossArrived'; boss: string };

type RunEvent =
  | { type: 'waveBegan'; wave: number }
  | { type: 'waveCleared'; wave: number; bonus: number }
  | { type: 'sectorEntered'; sector: string; name: string }
  | { type: 'hazardWarned'; hazard: Force['kind'] }
  | { type: 'won'; bonus: number }
  | { type: 'multiplierRaised'; multiplier: number }
  | { type: 'multiplierLapsed' }
  | { type: 'sceneChanged'; scene: number };

export type GameEvent = ShipEvent | WeaponEvent | FoeEvent | RunEvent;

export type Emit = (event: GameEvent) => void;
