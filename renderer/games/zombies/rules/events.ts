import type { Point } from '#engine/geometry';
import type { WeaponId, ZombieKind } from './content';
import type { Crate, UpgradeId } from './world';

export type Harm = 'bite' | 'spit' | 'shock' | 'train';

export type GameEvent =
  | { type: 'waveBegan'; wave: number }
  | { type: 'waveSurvived'; wave: number }
  | { type: 'weaponChanged'; seat: number; weapon: WeaponId }
  | { type: 'weaponEmptied'; seat: number }
  | { type: 'upgradeTaken'; seat: number; upgrade: UpgradeId }
  | { type: 'hazardWarned'; hazard: 'wires' | 'train' }
  | { type: 'hazardStruck'; hazard: 'wires' | 'train' }
  | (Point &
      (
        | { type: 'shotFired'; seat: number; weapon: WeaponId; radians: number }
        | { type: 'wallStruck'; radians: number }
        | { type: 'zombieArrived'; kind: ZombieKind }
        | { type: 'zombieStruck'; kind: ZombieKind; radians: number }
        | {
            type: 'zombieKilled';
            kind: ZombieKind;
            radius: number;
            radians: number;
            burnt: boolean;
          }
        | { type: 'spitterSwelled' }
        | { type: 'spitterSpat' }
        | { type: 'spitLanded' }
        | { type: 'exploded'; radius: number }
        | { type: 'crateDropped' }
        | { type: 'crateTaken'; seat: number; holds: Crate['holds']; isNew: boolean }
        | { type: 'playerHurt'; seat: number; by: Harm; isDown: boolean }
        | { type: 'playerRevived'; seat: number }
      ));

export type Emit = (event: GameEvent) => void;
