// Which sound goes with which event.
import type { Content, Move, Trick, ZombieKind } from '../../rules/content';
import { recordOf } from '../../rules/content';
import type { GameEvent } from '../../rules/events';
import type { StrikeLook, ZombieLook } from '../../rules/knobs/looks';
import { isBoss } from '../../rules/world';
import { NIGHT_SOUNDS } from './night-sounds';
import { SOUNDS } from './sounds';

export const ALL_SOUNDS = { ...SOUNDS, ...NIGHT_SOUNDS };
export type SoundId = keyof typeof ALL_SOUNDS;

type Cues<Key extends string> = Partial<Record<Key, SoundId>>;

const CRIES: Cues<ZombieLook> = {
  runner: 'shriek',
  brute: 'roar',
  bloater: 'belch',
  leaper: 'croak',
  riot: 'clank',
  screamer: 'sob',
  lurker: 'whisper',
  digger: 'scrape',
  hound: 'howl',
  oozer: 'slurp',
  huddle: 'chatter',
  crawler: 'chatter',
  pitcher: 'grunt',
  tackler: 'huff',
  drummer: 'drumroll',
  moth: 'wings',
};
const TELLS: Cues<Move['does']['kind']> = {
  spit: 'gurgle',
  charge: 'snort',
  leap: 'crouch',
  slam: 'heave',
  lob: 'grunt',
  burrow: 'scrape',
  call: 'scream',
  rally: 'peal',
  snuff: 'snuff',
};
const MOVES: Cues<Move['does']['kind']> = {
  spit: 'spit',
  charge: 'roar',
  leap: 'whoosh',
  lob: 'whoosh',
};
const STRIKES: Cues<StrikeLook> = {
  quake: 'quake',
  rubble: 'quake',
  acid: 'sizzle',
  lightning: 'thunder',
  shell: 'explosion',
  gas: 'puff',
};
const TRICKS: Cues<Trick['does']['kind']> = {
  mine: 'change',
  flare: 'sizzle',
  frenzy: 'upgrade',
  guard: 'clank',
  barrel: 'drop',
  refund: 'change',
};
const HELPERS = { turret: 'pop', dog: 'bark', saw: 'buzz' } as const;

/** For the events that always sound the same. */
const PLAIN: Cues<GameEvent['type']> = {
  waveBegan: 'toll',
  waveSurvived: 'survived',
  sunRose: 'sunrise',
  eventBegan: 'alarm',
  eventDone: 'survived',
  eventMissed: 'missed',
  gongStruck: 'gong',
  siteReached: 'upgrade',
  weaponChanged: 'change',
  weaponEmptied: 'empty',
  cardTaken: 'upgrade',
  offerRerolled: 'shuffle',
  wallStruck: 'ricochet',
  zombieStruck: 'hit',
  zombieDazed: 'crash',
  scenerySmashed: 'crash',
  spitLanded: 'sizzle',
  arcJumped: 'arc',
  crateDropped: 'drop',
  crateTaken: 'ammo',
  lifeGained: 'life',
  playerRolled: 'whoosh',
  guardBroke: 'crash',
  playerRevived: 'revived',
};

export function cryOf(kind: ZombieKind): SoundId | null {
  return isBoss(kind) ? 'bossRoar' : (CRIES[kind.look] ?? null);
}

export function soundOf(event: GameEvent, content: Content): SoundId | undefined {
  switch (event.type) {
    case 'shotFired':
      return recordOf(content.weapons, event.weapon).look;
    case 'zombieKilled':
      return event.isBoss ? 'bossFall' : 'crumble';
    case 'shieldStruck':
      return event.isBroken ? 'clank' : 'ping';
    case 'exploded':
      return event.radius > 65 ? 'explosion' : 'puff';
    case 'moveWarned':
      return recordOf(content.zombies, event.kind).look === 'drummer'
        ? 'drumroll'
        : TELLS[event.move];
    case 'moveMade':
      return MOVES[event.move];
    case 'strikeWarned':
      return ({ shell: 'incoming', gas: 'belch' } as Cues<StrikeLook>)[event.look];
    case 'strikeLanded':
      return STRIKES[event.look];
    case 'trickPlayed':
      if (event.isRenewal) return undefined;
      return event.does === 'chill' && event.radius > 60 ? 'frost' : TRICKS[event.does];
    case 'helperAttacked':
      return HELPERS[event.helper];
    case 'playerHurt':
      return event.isDown ? 'down' : 'hurt';
    case 'hazardWarned':
      return event.hazard === 'train' ? 'whistle' : 'hum';
    case 'hazardStruck':
      return event.hazard === 'train' ? 'train' : 'zap';
    default:
      return PLAIN[event.type];
  }
}
