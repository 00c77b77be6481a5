// What a tick tells of. Zombies, weapons, cards and the night's events are named by their ids.
import type { Box, Point } from '#engine/geometry';
import type { HelperKind, Move, NightEvent, StrikeKind, Trick } from './content';
import type { Credit, Harm } from './world';

type Placed =
  | { type: 'shotFired'; seat: number; weapon: string; radians: number }
  | { type: 'wallStruck'; radians: number }
  | { type: 'shieldStruck'; radians: number; isBroken: boolean }
  | { type: 'zombieArrived'; kind: string; isCalled: boolean }
  | { type: 'zombieStruck'; kind: string; radians: number }
  | ({
      type: 'zombieKilled';
      kind: string;
      radians: number;
      isBurning: boolean;
      isBoss: boolean;
      isCalled: boolean;
    } & Credit)
  | { type: 'zombieDazed'; kind: string }
  | { type: 'moveWarned' | 'moveMade'; kind: string; move: Move['does']['kind'] }
  | { type: 'spitLanded' }
  | { type: 'strikeWarned'; look: StrikeKind['look']; radius: number }
  | { type: 'strikeLanded'; look: StrikeKind['look']; radius: number }
  | { type: 'exploded'; radius: number; cause: string }
  | {
      type: 'trickPlayed';
      seat: number;
      card: string;
      does: Trick['does']['kind'];
      radius: number;
      isRenewal: boolean;
    }
  | { type: 'arcJumped'; from: Point }
  | { type: 'helperAttacked'; helper: HelperKind['kind'] }
  | { type: 'crateDropped' }
  | { type: 'crateTaken'; seat: number; weapon: string; isNew: boolean }
  | { type: 'lifeGained'; seat: number }
  | { type: 'siteReached' | 'gongStruck'; seat: number }
  | { type: 'playerRolled'; seat: number; radians: number }
  | { type: 'guardBroke'; seat: number }
  | ({ type: 'playerHurt'; seat: number; isDown: boolean } & Harm)
  | { type: 'playerRevived'; seat: number };

export type GameEvent =
  | { type: 'waveBegan' | 'waveSurvived'; wave: number }
  | { type: 'sunRose' }
  | { type: 'eventBegan' | 'eventMissed'; event: string }
  | { type: 'eventDone'; event: string; reward: NightEvent['reward'] }
  | { type: 'weaponChanged'; seat: number; weapon: string }
  | { type: 'weaponEmptied' | 'offerRerolled'; seat: number }
  | { type: 'cardTaken'; seat: number; card: string }
  | { type: 'hazardWarned' | 'hazardStruck'; hazard: 'wires' | 'train' }
  | { type: 'scenerySmashed'; block: Box }
  | (Point & Placed);

export type Emit = (event: GameEvent) => void;
