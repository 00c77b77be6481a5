import { expect, test } from 'vitest';
import { scoreOf } from '#stage/sound/song';
import { renderSound } from '#stage/sound/synth';
import { emptySky, hunterAt, startingAt } from '#tests/scenarios/void-striker';
import { ARCADE } from '../content/modes';
import { rgbOf } from './art/colours';
import { STEEL } from './art/enemy-designs';
import { ENEMY_DESIGNS } from './art/enemies';
import { hunterPalette } from './art/hunters';
import { drawHud } from './hud';
import { drawShipStatus } from './ship-status';
import { backdropOf } from './sky/backdrop';
import { sightOf } from './sky/landmarks';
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
  drawSky(
    {
      pixelsPerUnit: 2,
      context: { drawImage },
      imageOf,
      blit,
      blitSmooth: blit,
      faded: (_, draw) => draw(),
    },
    { scene: 1 },
    14_000,
  );
  const stars = STAR_LAYERS.flatMap((layer) => starsOf(layer).map(({ sprite }) => sprite));
  expect(drawn).toEqual([backdropOf(1, ''), backdropOf(1, ''), sightOf(1).sprite, ...stars]);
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

test('each ship has the colours that define it', () => {
  const colours = ({ hull, cockpit, thrust, bullet }) => [hull, cockpit, rgbOf(thrust), bullet];
  expect(ARCADE.ships.map(({ look }) => colours(look))).toEqual([
    ['#a0d8ff', '#00eeff', '0,200,255', '#00eeff'],
    ['#bb99ee', '#cc55ff', '160,0,255', '#cc55ff'],
    ['#ffbb77', '#ff5500', '255,100,0', '#ff6600'],
    ['#99ffcc', '#00ff99', '0,255,140', '#00ff99'],
  ]);
});

test.each(['ships', 'enemies', 'bosses', 'mods'])('no two %s share a silhouette', (list) => {
  expect(distinct(ARCADE[list].map(({ look }) => look.art))).toBe(ARCADE[list].length);
});

test('an enemy wears steel exactly if it takes more than one hit', () => {
  const wrong = ARCADE.enemies.filter(
    ({ look, armour }) => (ENEMY_DESIGNS[look.art].metal === STEEL) !== armour > 0,
  );
  expect(wrong).toEqual([]);
});

test('every hunter has a new palette, and no foe is near the hue of a ship’s fire', () => {
  const hueOf = (rgb) => {
    const [red, green, blue] = rgb.split(',').map(Number);
    return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  };
  const hunters = Array.from({ length: 100 }, (_, tier) => hunterPalette(tier + 1).neon);
  expect(distinct(hunters.slice(0, 30))).toBe(30);
  const foes = [
    ...hunters,
    ...[...ARCADE.enemies, ...ARCADE.bosses].map(({ look }) => rgbOf(look.colour)),
  ];
  for (const { look } of ARCADE.ships) {
    const gap = (foe) => Math.abs(((hueOf(foe) - hueOf(rgbOf(look.bullet)) + 540) % 360) - 180);
    expect(foes.filter((foe) => gap(foe) < (look.art === 'striker' ? 35 : 15))).toEqual([]);
  }
});

test('the HUD shows kills, wave, lives and score', () => {
  const world = Object.assign(emptySky({ wave: 7 }), { score: 12_345, kills: 42 });
  const [words, icons] = [[], []];
  const painter = {
    text: (text) => words.push(text),
    blit: (icon) => icons.push(icon),
    vector() {},
    faded() {},
  };
  drawHud(painter, world, 1);
  drawShipStatus(painter, world, world.ships[0], 1);
  expect(words).toEqual(
    expect.arrayContaining(['SCORE', '12,345', 'KILLS', '42', 'WAVE', '7', 'LIVES']),
  );
  expect(icons).toHaveLength(3);
});

test('each sector has music of its own, and it turns for a hunter', () => {
  const heard = [];
  const speaker = { music: (song) => heard.push(song) };
  for (const { id } of ARCADE.sectors) playMusic(speaker, startingAt(id, 1));
  const world = emptySky();
  hunterAt(world, 1, { x: 0, y: 0 });
  playMusic(speaker, world);
  expect(distinct(heard.map(({ stepsPerMinute }) => stepsPerMinute))).toBe(
    ARCADE.sectors.length + 1,
  );
});

test.each(Object.entries(SONGS))('the tracks of %s keep in step', (_name, { tracks }) => {
  const lengths = tracks.map((track) => scoreOf(track).length);
  expect(lengths.filter((length) => lengths[0] % length !== 0)).toEqual([]);
});

test.each(Object.entries(SOUNDS))('%s can be heard, and does not clip', (_name, sound) => {
  const peak = renderSound(sound).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(0.05);
  expect(peak).toBeLessThan(0.9);
});
