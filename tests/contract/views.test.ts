// What every game's view and sound promise, checked in real Electron.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { canonicalJson } from '#engine/hash';
import { botRun } from '#runs/autopilot';
import { GAMES } from '#games/index';
import { levelPlan } from '#runs/levels';
import { buildStart } from '#runs/setup';
import { scoreOf } from '#stage/sound/song';
import { renderSound } from '#stage/sound/synth';
import { effort, seeds } from '../effort';
import { levelsOf, listen } from '../rig/listening';
import { openRig } from '../rig/rig';
import { PIECES, randomLevel } from '../scenarios/levels';
import { flashingShare } from './flashing';
import { MODES } from './modes';

const size = { width: 480, height: 270 };
let page, close;
beforeAll(async () => {
  ({ page, close } = await openRig());
}, 120_000);
afterAll(() => close());

const SMALL = 'A game that starts small has one tune at most';
const isSmall = async (game) =>
  Object.keys((await game.loadPresentation()).songs).every((name) => name === 'music');

const busiest = (game, mode) => ({
  game: game.id,
  picks: { mode },
  endless: true,
  size,
  ...game.busiest[mode],
});

test('the flash measure tells a strobe from a slow pulse', () => {
  const blinking = (hertz) =>
    Array.from({ length: 120 }, (_, frame) => [
      0.1,
      0.3 + 0.2 * Math.sin((frame / 60) * hertz * 2 * Math.PI),
    ]);
  expect([2.5, 4].map((hertz) => flashingShare(blinking(hertz)))).toEqual([0, 0.5]);
});

describe.each(MODES)('%s %s', (id, mode, game) => {
  test('drawing, with the X-ray on, changes no state', async () => {
    const players = game.rules.modes[mode].maxPlayers;
    const ticks = effort(900, 9000);
    await page.evaluate((options) => rig.start(options), {
      game: id,
      picks: { mode },
      players,
      size,
      xray: true,
    });
    const drawn = await page.evaluate((until) => rig.stateAfterDrawing(until, 15), ticks);
    const unseen = botRun(game, buildStart(game, 1, { mode }, Array(players).fill(false)), ticks);
    expect(drawn).toBe(canonicalJson(unseen.state));
  });

  test('in its busiest scene, less than a fifth of the screen flashes', async () => {
    const options = busiest(game, mode);
    await page.evaluate((given) => rig.start(given), options);
    await page.evaluate((tick) => rig.advanceTo(tick), options.tick);
    const frames = await page.evaluate((count) => rig.luminances(count), effort(180, 1800));
    expect(frames.at(-1)).not.toEqual(frames[0]);
    expect(flashingShare(frames)).toBeLessThan(0.2);
  });
});

describe.each(GAMES.map((game) => [game.id, game]))('%s', (id, game) => {
  const playing = { game: id, endless: true, size, tick: 900 };

  test('nothing clips when everything sounds at once', async () => {
    const { peak } = levelsOf(await listen(page, playing, 2, true));
    expect(peak).toBeGreaterThan(-12);
    expect(peak).toBeLessThan(-0.1);
  });

  test('it is about as loud as the other games', async ({ skip }) => {
    skip(await isSmall(game), SMALL);
    const { mean } = levelsOf(await listen(page, playing, effort(10, 60)));
    expect(mean).toBeGreaterThan(-28);
    expect(mean).toBeLessThan(-22);
  });

  test('no sound starts, stops or loops with a click', async () => {
    const { sounds, songs } = await game.loadPresentation();
    const instruments = Object.values(songs).flatMap(({ tracks }) =>
      tracks.map(({ instrument }) => instrument),
    );
    for (const sound of new Set([...Object.values(sounds), ...instruments])) {
      const samples = renderSound(sound);
      const steepest = samples.reduce(
        (most, value, at) => Math.max(most, Math.abs(value - (samples[at - 1] ?? value))),
        0,
      );
      if (sound.loops) expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThanOrEqual(steepest);
      else expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.01);
    }
  });

  test('its music goes a minute or more before it repeats', async ({ skip }) => {
    skip(await isSmall(game), SMALL);
    const { songs } = await game.loadPresentation();
    const minutes = Object.values(songs).map(
      ({ tracks, stepsPerMinute }) =>
        Math.max(...tracks.map((track) => scoreOf(track).length)) / stepsPerMinute,
    );
    expect(Math.max(...minutes)).toBeGreaterThanOrEqual(1);
  });
});

describe.each(PIECES)('$game.id', (piece) => {
  const { game, kit, editor } = piece;

  test.each(seeds(1, 12))('random level %i is drawn, in its editor and in play', async (seed) => {
    const level = randomLevel(piece, seed, effort(15, 40));
    const options = { game: game.id, level, size, endless: true };
    const pages = await page.evaluate((given) => rig.drawInEditor(given), options);
    expect(pages).toBe(editor.pages?.of(level).length ?? 1);
    const ticks = effort(300, 3000);
    await page.evaluate((given) => rig.start(given), options);
    const drawn = await page.evaluate((until) => rig.stateAfterDrawing(until, 30), ticks);
    const { start } = levelPlan(game, kit, { name: '', data: level }, 1, {}, [true]);
    expect(drawn).toBe(canonicalJson(botRun(game, start, ticks).state));
  });
});
