import type { Point } from '#engine/geometry';
import type { EnemyKind, Hull } from './content';
import type { Attack, PickupKind } from './world';

type At<Fields> = Point & Fields;

export type GameEvent =
  | At<{ type: 'volleyFired'; player: number; hull: Hull; radians: number }>
  | At<{ type: 'shipChanged' | 'shipRevived' | 'shieldBroken'; player: number; hull: Hull }>
  | At<{ type: 'shipHit'; player: number; hull: Hull; livesLeft: number }>
  | At<{ type: 'enemyDestroyed'; kind: EnemyKind; points: number }>
  | At<{ type: 'enemyCrashed'; kind: EnemyKind }>
  | At<{ type: 'squadSighted'; kind: EnemyKind }>
  | At<{ type: 'enemyFired' | 'armourStruck' | 'bossStruck' }>
  | At<{ type: 'asteroidShattered'; size: number }>
  | At<{ type: 'pickupTaken'; player: number; kind: PickupKind }>
  | At<{ type: 'bossWarned' | 'bossAttacked'; attack: Attack; tier: number }>
  | At<{ type: 'bossDestroyed'; tier: number; kills: number; points: number }>
  | { type: 'bossArrived'; tier: number }
  | { type: 'waveBegan'; wave: number }
  | { type: 'waveCleared'; wave: number; bonus: number }
  | { type: 'multiplierRaised'; multiplier: number }
  | { type: 'multiplierLapsed' }
  | { type: 'sceneChanged'; scene: number };

export type Emit = (event: GameEvent) => void;
