import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIRE, quietWorld, run } from '#tests/scenarios/invaders';
import { scoreOf } from '#stage/sound/song';
import { renderSound } from '#stage/sound/synth';
import { BREEDS } from '../rules/breeds';
import { FIELDS } from '../rules/fields';
import { FORMATIONS } from '../rules/formations';
import { glyphOf } from './font';
import { hudScale, layOut } from './layout';
import { SONGS } from './sound/songs';
import { SOUNDS } from './sound/sounds';
import { Soundtrack } from './sound/soundtrack';
import { ART } from './sprites';

test.each(Object.keys(BREEDS))(
  'a %s has two different frames, each the size of its box',
  (breed) => {
    const { width, height } = BREEDS[breed];
    expect(ART[breed].map((rows) => rows.map((row) => row.length))).toEqual(
      Array(2).fill(Array(height).fill(width)),
    );
    expect(ART[breed][0]).not.toEqual(ART[breed][1]);
  },
);

test('the font can write the name of every wave', () => {
  const letters = Object.values(FORMATIONS).flatMap(({ name }) => [
    ...name.toUpperCase().replaceAll(' ', ''),
  ]);
  expect(letters.filter((letter) => glyphOf(letter) === null)).toEqual([]);
});

test('in any window the field lies on whole pixels, with room beside it for the HUD', () => {
  const windows = fc.record({
    width: fc.integer({ min: 400, max: 5120 }),
    height: fc.integer({ min: 300, max: 2880 }),
  });
  fc.assert(
    fc.property(windows, fc.constantFrom(FIELDS.square, FIELDS.upright), (pixels, field) => {
      const layout = layOut(pixels, field);
      const hud = hudScale(pixels, layout, 2);
      for (const value of [...Object.values(layout), hud]) expect(value % 1).toBe(0);
      expect(layout.y).toBeGreaterThanOrEqual(0);
      expect(layout.x / hud).toBeGreaterThanOrEqual(50);
    }),
  );
  expect(layOut({ width: 1920, height: 1080 }, FIELDS.square).scale).toBe(3);
  expect(layOut({ width: 1920, height: 1080 }, FIELDS.upright).scale).toBe(4);
});

describe('sound', () => {
  function listen(world, ticks, hands = {}) {
    const heard = [];
    const play = (sound, { pitch }) => heard.push({ sound, pitch });
    const soundtrack = new Soundtrack({ play, sustain() {}, music() {} });
    for (let tick = 0; tick < ticks; tick++) {
      for (const event of run(world, 1, hands)) soundtrack.react(event, world);
      soundtrack.renew(world);
    }
    return heard;
  }

  test('each bullet of the stream has a shot sound', () => {
    expect(listen(quietWorld('patrol'), 20, FIRE).map(({ sound }) => sound)).toEqual(
      Array(3).fill(SOUNDS.shot),
    );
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
