// What a player picks from: difficulties, ships and workshop variants.
import type { Game, Offer, Option, SetupField } from '#games/game';
import { ARCADE, MODES } from './rules/modes';
import type { Hull, Content } from './rules/content';
import { HULLS } from './rules/content';
import type { World } from './rules/world';

export const SHIP_CARDS: Record<Hull, { name: string; blurb: string }> = {
  striker: { name: 'Striker', blurb: 'The all-rounder. Its bolts cross the whole sky.' },
  shadow: { name: 'Shadow', blurb: 'The fastest, but it must get close.' },
  inferno: { name: 'Inferno', blurb: 'Slow and heavy. It melts armour and bosses.' },
  nova: { name: 'Nova', blurb: 'A hail of light shots that shreds a swarm.' },
};

/** Each bar is a share of the best ship's figure. */
function shipOptions({ ships }: Content): Option[] {
  const share = (hull: Hull, measure: (ship: Content['ships'][Hull]) => number): number =>
    measure(ships[hull]) / Math.max(...Object.values(ships).map(measure));
  return HULLS.map((hull) => ({
    value: hull,
    ...SHIP_CARDS[hull],
    ratings: {
      Speed: share(hull, ({ speed }) => speed * speed),
      Damage: share(hull, ({ damage }) => damage),
      Rate: share(hull, ({ reloadTicks }) => 1 / reloadTicks),
      Reach: share(hull, ({ reach }) => reach),
    },
  }));
}

export const setupFields: SetupField[] = [
  { key: 'ship', label: 'Ship', scope: 'player', initial: 'striker', options: shipOptions(ARCADE) },
  {
    key: 'difficulty',
    label: 'Difficulty',
    scope: 'board',
    initial: 'normal',
    options: [
      { value: 'easy', name: 'Easy', blurb: 'Slower enemies, longer warnings, two more lives.' },
      { value: 'normal', name: 'Normal', blurb: 'Three lives and a fair fight.' },
      { value: 'hard', name: 'Hard', blurb: 'Faster enemies and shorter warnings.' },
    ],
  },
];

export function shipOffer(world: World, player: number): Offer {
  return {
    title: 'Change ship',
    field: 'ship',
    options: shipOptions(world.content).map((option, index) => ({ ...option, choice: index + 1 })),
    current: world.ships[player].hull,
  };
}

const BOSS_RUSH = MODES['boss-rush'].content;

export const variants: Game<World, Content>['variants'] = [
  {
    name: 'Peacock',
    blurb: 'Eleven bullets a volley, and a sky crowded enough to need them.',
    mode: 'arcade',
    content: {
      ...ARCADE,
      volley: { ...ARCADE.volley, bullets: 11, spreadRadians: 0.16 },
      waves: { ...ARCADE.waves, base: 60, perWave: 12, squadTicks: 50 },
    },
  },
  {
    name: 'Moon Quarry',
    blurb: 'Dozens of rocks in feeble gravity, and each bursts into four.',
    mode: 'arcade',
    content: {
      ...ARCADE,
      asteroids: {
        gravity: 0.015,
        gravityPerWave: 0.001,
        terminalSpeed: 1.4,
        terminalSpeedPerWave: 0.05,
        base: 18,
        perWave: 3,
        pieces: 4,
        kick: 1.8,
        armour: 1,
      },
    },
  },
  {
    name: 'Matador',
    blurb: 'Frail, furious bosses that hardly pause between attacks.',
    mode: 'boss-rush',
    content: {
      ...BOSS_RUSH,
      boss: { ...BOSS_RUSH.boss, health: 40, healthPerTier: 15, huntTicks: 30, warningTicks: 36 },
    },
  },
];
