import { expect, test } from 'vitest';
import { scoreOf } from '#stage/sound/song';
import { renderSound } from '#stage/sound/synth';
import { signatureOf } from '../rules/boss-attacks';
import { bossAt, emptySky } from '#tests/scenarios/void-striker';
import { BOSS_DESIGNS, bossPalette } from './art/bosses';
import { LIVERIES, SHIP_DESIGNS } from './art/ships';
import { drawHud } from './hud';
import { backdropOf } from './sky/backdrop';
import { LANDMARKS } from './sky/landmarks';
import { drawSky } from './sky/sky';
import { NEBULA_SPEED, STAR_LAYERS, starsOf, starY } from './sky/stars';
import { playMusic, SONGS } from './sound/music';
import { SOUNDS } from './sound/sounds';

const distinct = (items) => new Set(items.map((item) => JSON.stringify(item))).size;

test('the five layers have their speeds, counts and sizes', () => {
  expect(NEBULA_SPEED).toBe(0.04);
  expect(STAR_LAYERS).toMatchObject([
    { speed: [0.08, 0.18], count: 120, radius: [0.3, 0.7], look: 'dim' },
    { speed: [0.25, 0.5], look: 'twinkling' },
    { speed: [0.8, 1.6], count: 30, radius: [1.2, 2.5], look: 'trailing' },
    { speed: [1.5, 3.2], look: 'glowing' },
  ]);
});

test('the sky is drawn from far to near, over two copies of one backdrop that meet exactly', () => {
  const [drawn, tops] = [[], []];
  const blit = (sprite) => drawn.push(sprite);
  const drawImage = (image, _x, y) => (drawn.push(image.sprite), tops.push(y));
  const imageOf = (sprite) => ({ sprite, height: 1080 });
  drawSky({ pixelsPerUnit: 2, context: { drawImage }, imageOf, blit, blitSmooth: blit }, 1, 14_000);
  const stars = STAR_LAYERS.flatMap((layer) => starsOf(layer).map(({ sprite }) => sprite));
  expect(drawn).toEqual([backdropOf(1), backdropOf(1), LANDMARKS[1].sprite, ...stars]);
  expect(tops).toEqual([40, -1040]);
});

test('a star wraps only while it is out of sight', () => {
  for (const star of STAR_LAYERS.flatMap((layer) => starsOf(layer))) {
    const heights = Array.from({ length: 601 }, (_, travelled) => starY(star, travelled));
    const jump = heights.findIndex((y, at) => y < heights[at - 1]);
    expect(heights[jump - 1] - star.sprite.height / 2).toBeGreaterThan(540);
    expect(heights[jump] + star.sprite.height / 2).toBeLessThan(0);
  }
});

test('each ship has its colours and its own silhouette', () => {
  expect(
    Object.entries(LIVERIES).map(([name, livery]) => [name, ...Object.values(livery)]),
  ).toEqual([
    ['striker', '#a0d8ff', '#00eeff', '0,200,255', '#00eeff'],
    ['shadow', '#bb99ee', '#cc55ff', '160,0,255', '#cc55ff'],
    ['inferno', '#ffbb77', '#ff5500', '255,100,0', '#ff6600'],
    ['nova', '#99ffcc', '#00ff99', '0,255,140', '#00ff99'],
  ]);
  expect(distinct(Object.values(SHIP_DESIGNS))).toBe(4);
});

test('the first three bosses differ in shape, and every generation has a new palette', () => {
  expect(distinct([1, 2, 3].map((tier) => BOSS_DESIGNS[signatureOf(tier)]))).toBe(3);
  expect(distinct(Array.from({ length: 100 }, (_, tier) => bossPalette(tier + 1).neon))).toBe(100);
});

test('the HUD shows kills, wave, lives and score', () => {
  const world = Object.assign(emptySky({ wave: 7 }), { score: 12_345, kills: 42 });
  const [words, icons] = [[], []];
  drawHud({ text: (text) => words.push(text), blit: (icon) => icons.push(icon) }, world, 1);
  expect(words).toEqual(['SCORE', '12,345', 'KILLS', '42', 'WAVE', '7', 'LIVES']);
  expect(icons).toHaveLength(3);
});

test('the music turns for the boss, and each tune lasts a minute with its tracks in step', () => {
  const [world, heard] = [emptySky(), []];
  const speaker = { music: (song) => heard.push(song) };
  playMusic(speaker, world);
  bossAt(world, 1, { x: 0, y: 0 });
  playMusic(speaker, world);
  expect(heard).toEqual([SONGS.cruise, SONGS.boss]);
  for (const { tracks, stepsPerMinute } of heard) {
    const lengths = tracks.map((track) => scoreOf(track).length);
    expect(lengths[0]).toBeGreaterThanOrEqual(stepsPerMinute);
    expect(lengths.filter((length) => lengths[0] % length !== 0)).toEqual([]);
  }
});

test.each(Object.entries(SOUNDS))('%s can be heard, and does not clip', (_name, sound) => {
  const peak = renderSound(sound).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(0.05);
  expect(peak).toBeLessThan(0.9);
});
