import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIRE, quietWorld, run } from '#tests/scenarios/invaders';
import { scoreOf } from '#stage/sound/song';
import { renderSound } from '#stage/sound/synth';
import { GIANTS } from '../content/giants';
import { PATROL } from '../content/patrol';
import { CLASSIC } from '../modes';
import { hullPixels } from './art/hulls';
import { glyphOf } from './font';
import { hudScale, layOut } from './layout';
import { Notes } from './notes';
import { SONGS } from './sound/songs';
import { SOUNDS } from './sound/sounds';
import { Soundtrack } from './sound/soundtrack';
import { pixelsOf } from './sprites';

test.each([...PATROL.breeds, ...CLASSIC.breeds])(
  '$name has two frames, each the size of its box',
  ({ look, width, height }) => {
    const frames = pixelsOf(look.art);
    expect(frames.map((rows) => rows.map((row) => row.length))).toEqual(
      Array(2).fill(Array(height).fill(width)),
    );
    expect(frames[0]).not.toEqual(frames[1]);
  },
);

test.each(GIANTS)('$name is drawn all along the band that shots glance off', ({ giant }) => {
  const pixels = hullPixels(giant.hull, 0);
  const [middle, left] = [(pixels.length - 1) / 2, (pixels[0].length - 1 - giant.span) / 2];
  expect(pixels[middle - 15].slice(left, left + giant.span)).not.toContain('.');
});

test('the font can write every name and hint', () => {
  const { formations, zones, breeds, powers } = PATROL;
  const texts = [...formations, ...zones, ...breeds, ...powers].map(
    ({ name, hint = '' }) => name + hint,
  );
  const letters = [...texts.join('').toUpperCase().replaceAll(' ', '')];
  expect(letters.filter((letter) => glyphOf(letter) === null)).toEqual([]);
});

test('notes from one place are stacked inside the field, and one far off is left where it is', () => {
  const notes = new Notes();
  for (const [text, x] of [
    ['Set broken', 295],
    ['Jammed', 295],
    ['Lance', 290],
    ['200', 100],
  ])
    notes.post({ text, x, y: 250, rgb: '', size: 1 }, 300);
  expect(notes.live.map(({ x, y }) => [x, y])).toEqual([
    [270, 250],
    [282, 241],
    [285, 232],
    [100, 250],
  ]);
});

test('the open field fills a wide screen of any size', () => {
  for (const height of [720, 1080, 1440]) {
    const pixels = { width: (height * 16) / 9, height };
    expect(layOut(pixels, PATROL.fields[1])).toMatchObject({ x: 0, y: 0, ...pixels });
  }
});

test('in any window a field in the cabinet lies on whole pixels, with room beside it for the HUD', () => {
  const windows = fc.record({
    width: fc.integer({ min: 400, max: 5120 }),
    height: fc.integer({ min: 300, max: 2880 }),
  });
  fc.assert(
    fc.property(windows, fc.constantFrom(...CLASSIC.fields), (pixels, field) => {
      const layout = layOut(pixels, field);
      const hud = hudScale(pixels, layout, 2);
      for (const value of [...Object.values(layout), hud]) expect(value % 1).toBe(0);
      expect(layout.y).toBeGreaterThanOrEqual(0);
      expect(layout.x / hud).toBeGreaterThanOrEqual(50);
    }),
  );
  expect(layOut({ width: 1920, height: 1080 }, CLASSIC.fields[0]).scale).toBe(3);
  expect(layOut({ width: 1920, height: 1080 }, CLASSIC.fields[1]).scale).toBe(4);
});

describe('sound', () => {
  function listen(world, ticks, hands = {}) {
    const heard = [];
    const play = (sound, { pitch, onBeat }) => heard.push({ sound, pitch, onBeat });
    const soundtrack = new Soundtrack({ play, sustain() {}, music() {} });
    for (let tick = 0; tick < ticks; tick++) {
      for (const event of run(world, 1, hands)) soundtrack.react(event, world);
      soundtrack.renew(world);
    }
    return heard;
  }

  test('each bullet of the stream has a sound at once, and a note on the beat', () => {
    const heard = listen(quietWorld('patrol'), 20, FIRE);
    const sounds = (isOnBeat) =>
      heard.filter(({ onBeat = false }) => onBeat === isOnBeat).map(({ sound }) => sound);
    expect(sounds(false)).toEqual(Array(3).fill(SOUNDS.shot));
    expect(sounds(true)).toEqual(Array(3).fill(SOUNDS.shotNote));
  });

  test.each(PATROL.zones)('in $name a stream fires once on each step of the music', ({ song }) => {
    expect(3600 / SONGS[song].stepsPerMinute).toBe(PATROL.gun.reloadTicks);
  });

  test('the march has four notes, and quickens as the ranks thin', () => {
    const [full, thinned, last] = [55, 11, 1].map((alive) => {
      const world = quietWorld('classic');
      world.invaders.length = alive;
      return listen(world, 551).map(({ pitch }) => pitch);
    });
    expect([full.length, thinned.length, last.length]).toEqual([10, 50, 110]);
    expect(new Set(full).size).toBe(4);
    expect(full.slice(4, 8)).toEqual(full.slice(0, 4));
  });

  test.each(Object.keys(SOUNDS))('%s is audible and does not clip', (name) => {
    const peak = renderSound(SOUNDS[name]).reduce(
      (most, sample) => Math.max(most, Math.abs(sample)),
      0,
    );
    expect(peak).toBeGreaterThan(0.03);
    expect(peak).toBeLessThan(0.9);
  });

  test.each(Object.keys(SONGS))('%s lasts a minute, and its tracks stay in step', (name) => {
    const lengths = SONGS[name].tracks.map((track) => scoreOf(track).length);
    const steps = Math.max(...lengths);
    expect(steps).toBeGreaterThanOrEqual(SONGS[name].stepsPerMinute);
    expect(lengths.filter((length) => steps % length !== 0)).toEqual([]);
  });
});
