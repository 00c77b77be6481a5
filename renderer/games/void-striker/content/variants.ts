// Workshop variants that come with the game.
import type { Content } from '../rules/schema/index';
import { ARCADE, BOSS_RUSH } from './modes';

export const VARIANTS: { name: string; blurb: string; mode: string; content: Content }[] = [
  {
    name: 'Peacock',
    blurb: 'Eleven bullets a volley, and a sky crowded enough to need them.',
    mode: 'arcade',
    content: {
      ...ARCADE,
      volley: { ...ARCADE.volley, bullets: 11, spreadRadians: 0.16 },
      waves: { ...ARCADE.waves, base: 60, perWave: 24, squadTicks: 50 },
    },
  },
  {
    name: 'Moon Quarry',
    blurb: 'Dozens of rocks in feeble gravity, and each bursts into four.',
    mode: 'arcade',
    content: {
      ...ARCADE,
      asteroids: {
        ...ARCADE.asteroids,
        gravity: 0.015,
        terminalSpeed: 1.4,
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
    blurb:
      'Frail, furious hunters without end. No mods or shards: quick kills raise the multiplier.',
    mode: 'boss-rush',
    content: {
      ...BOSS_RUSH,
      mods: [],
      multiplier: { kind: 'kills', perStep: 10, max: 8, lapseTicks: 140 },
      route: { ...BOSS_RUSH.route, startMods: 0, length: 1 },
      sectors: BOSS_RUSH.sectors.slice(0, 1).map(({ id, name, blurb, look, waves }) => ({
        ...{ id, name, blurb, look, waves },
        earliest: 1,
        latest: 1,
      })),
      hunters: {
        ...BOSS_RUSH.hunters,
        wavesBetween: 1,
        health: 40,
        huntTicks: 30,
        warningTicks: 36,
        rareEvery: 3,
      },
    },
  },
  {
    name: 'Full Arsenal',
    blurb: 'Pick twelve of all the mods, then fly straight into the hive.',
    mode: 'arcade',
    content: {
      ...ARCADE,
      player: { ...ARCADE.player, deck: { pairs: 32, singles: 64 } },
      route: { ...ARCADE.route, start: 'hive', startMods: 12 },
    },
  },
];
