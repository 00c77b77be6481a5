import type { Game, LessonEntry } from '#games/game';
import type { Stats } from '#formats/run';
import { createBot } from './bot';
import { SHIP_CARDS, setupFields, shipOffer, variants } from './choices';
import { assists, controls } from './controls';
import { format1 } from './format-1/index';
import { bossName } from './rules/boss-attacks';
import type { GameEvent } from './rules/events';
import { isOver, rules } from './rules/index';
import { SCENES } from './rules/scenes';
import type { Content } from './rules/content';
import type { Setup, World } from './rules/world';

function afterKills(at: number): LessonEntry['unlock'] {
  return { tally: 'kills', at, hint: `Make ${at} kills` };
}

const lessons: LessonEntry[] = [
  {
    id: 'parallax',
    title: 'Parallax',
    blurb: 'Five flat layers make a deep sky.',
    badge: 'Parallax',
    unlock: afterKills(5),
  },
  {
    id: 'background',
    title: 'Paint it once',
    blurb: 'Switching scenes, and why the backdrop is painted off screen.',
    badge: 'Background',
    unlock: afterKills(10),
  },
  {
    id: 'shooting',
    title: 'Three bullets, two circles',
    blurb: 'The triple shot, circle hits and ships as data.',
    badge: 'Shooting',
    unlock: afterKills(15),
  },
  {
    id: 'boss-and-gravity',
    title: 'Hunters and falling rocks',
    blurb: 'Pursuit, unit vectors, world speed and gravity.',
    badge: 'Boss & Gravity',
    unlock: afterKills(20),
  },
];

function describe({ wave, kills, ships }: Stats): string {
  const flown = String(ships)
    .split(',')
    .map((hull) => SHIP_CARDS[hull as keyof typeof SHIP_CARDS].name)
    .join(' + ');
  return `Wave ${Math.max(1, Number(wave))} · ${kills} ${kills === 1 ? 'kill' : 'kills'} · ${flown}`;
}

function verdict(world: World): string {
  if (!isOver(world)) return 'Mission ended';
  return world.boss ? `Beaten by ${bossName(world.boss.tier)}` : 'Lost to the void';
}

export const voidStriker: Game<World, Content, Setup, GameEvent> = {
  id: 'void-striker',
  name: 'Void Striker',
  tagline: 'Fly one way, fire another, and outlast the void.',
  colour: '#3ee6ff',
  rules,
  setupFields,
  controls,
  assists,
  createBot,
  scoreLabel: 'Score',
  formatScore: (score) => score.toLocaleString('en-US'),
  describe,
  verdict,
  milestone(event) {
    if (event.type === 'waveBegan') return { label: `Wave ${event.wave}`, kind: 'progress' };
    if (event.type === 'shipHit') return { label: 'Ship hit', kind: 'setback' };
    if (event.type !== 'bossDestroyed') return null;
    return { label: `${bossName(event.tier)} destroyed`, kind: 'progress' };
  },
  tally(event) {
    if (event.type === 'enemyDestroyed') return { tally: 'kills', amount: 1 };
    return event.type === 'bossDestroyed' ? { tally: 'kills', amount: event.kills } : null;
  },
  pauseOffer: shipOffer,
  hudButton: (world) => ({ label: SCENES[world.scene].name, action: 'scene' }),
  dailies: [{ edition: 1, picks: { ship: ['striker', 'shadow', 'inferno', 'nova'] } }],
  format1,
  variants,
  busiest: { arcade: { seed: 1, tick: 13_300 }, 'boss-rush': { seed: 1, tick: 1100 } },
  lessons,
  loadLessons: async () => (await import('./lessons/index')).lessons,
  loadPresentation: async () => (await import('./view/index')).presentation,
};
