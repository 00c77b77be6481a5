// The view against a painter that only takes notes: what is shown, not how it looks.
import { expect, test } from 'vitest';
import { scoreOf } from '#stage/sound/song';
import { SILENCE } from '#stage/sound/speaker';
import { renderSound } from '#stage/sound/synth';
import { angleTo } from '#engine/vectors';
import { nextGate } from '../rules/route';
import { Tiles } from './chart/tiles';
import { drawHelm } from './hud/instruments';
import { drawNotice } from './hud/notices';
import { drawScoreboard } from './hud/scoreboard';
import { presentation } from './index';
import { drawMarkers } from './markers';
import { LIGHTS } from './palette';
import { soundEvent } from './sound/soundtrack';
import { botRace, OPEN_WATER, put, underWay } from '#tests/scenarios/boat-race';

function notebook() {
  const [texts, blits] = [[], []];
  const note = (text) => texts.push(text);
  return {
    texts,
    blits,
    pixelsPerUnit: 1.5,
    text: note,
    banner: note,
    blit: (sprite, x, y, radians) => blits.push({ sprite, x, y, radians }),
    vector: () => {},
    faded: (_, draw) => draw(),
  };
}

test('the wheel and the lever move with the rudder and the throttle', () => {
  const { world, boat } = underWay();
  const [before, after] = [notebook(), notebook()];
  drawHelm(before, world, boat);
  drawHelm(after, world, { ...boat, rudder: 1, throttle: 1 });
  expect(after.blits[0].sprite).not.toBe(before.blits[0].sprite);
  expect(after.blits[2].y).toBeLessThan(before.blits[2].y);
});

test('a pointer leads to the next gate from anywhere', () => {
  const { world, boat } = underWay();
  const painter = notebook();
  put(boat, OPEN_WATER, 0);
  drawMarkers({ painter, blend: 1 }, world, boat);
  expect(painter.blits.at(-1).radians).toBeCloseTo(angleTo(boat, nextGate(world, boat)));
});

test('a missed buoy is shown and heard', () => {
  const { world, boat } = underWay();
  const [panel, heard] = [notebook(), []];
  world.tick += 100;
  drawNotice(panel, world, { ...boat, hasMissedGate: true }, Infinity, 600);
  soundEvent({ speaker: { ...SILENCE, play: ({ caption }) => heard.push(caption) } }, world, {
    type: 'gateMissed',
    seat: 0,
    isPlayer: true,
  });
  expect([...panel.texts, ...heard]).toEqual(['Missed a buoy! Turn back', 'Missed a buoy']);
});

test.each([
  [Math.PI, ['Off course! Follow the arrow']],
  [0, []],
])('far from the gate and heading %d radians off it, the notice is %j', (off, texts) => {
  const { world, boat } = underWay();
  const panel = notebook();
  world.tick += 300;
  put(boat, OPEN_WATER, angleTo(OPEN_WATER, nextGate(world, boat)) + off, 3);
  drawNotice(panel, world, boat, Infinity, 600);
  expect(panel.texts).toEqual(texts);
});

test('a signal’s advice stands below its name, and wraps in a narrow room', () => {
  const { world, boat } = underWay({ mode: 'regatta' });
  world.tick += 100;
  world.regatta.signals.push({ signal: 0, tick: world.tick });
  const [wide, narrow] = [notebook(), notebook()];
  drawNotice(wide, world, boat, Infinity, 1000);
  drawNotice(narrow, world, boat, Infinity, 330);
  expect(wide.texts).toEqual(['Follow the leader!', 'Wakes pull twice as hard']);
  expect(narrow.texts).toEqual(['Follow the leader!', 'Wakes pull twice as', 'hard']);
});

test.each([
  [30, '+0.50'],
  [-15, '−0.25'],
])('a buoy %d ticks after the ghost shows %s', (late, gap) => {
  const ghost = botRace({});
  const { world, boat } = underWay();
  boat.splits = [ghost.boat.splits[0] + late];
  world.tick += boat.splits[0];
  const panel = notebook();
  drawScoreboard(panel, world, boat, { name: 'Ada', state: world, finalState: ghost.world });
  expect(panel.texts.slice(-2)).toEqual(['Ghost', gap]);
});

test('at top speed each tile is baked before it is seen, one a frame, and freed when left behind', () => {
  const baked = new Set();
  let late = 0;
  const painter = {
    pixelsPerUnit: 1.5,
    imageOf: (sprite) => baked.add(sprite),
    forget: (sprite) => baked.delete(sprite),
    // No time to spare, so a tile that is needed and not ready is baked late or sketched.
    deadline: 0,
    vector: () => late++,
    blit: (sprite) => expect(baked).toContain(sprite),
  };
  const tiles = new Tiles(painter, LIGHTS.noon);
  for (let frame = -80; frame < 600; frame++) {
    if (frame === 0) {
      expect(late).toBeGreaterThan(0);
      late = 0;
    }
    const along = 500 + Math.max(0, frame) * 6;
    const view = { x: along, y: along, width: 1280, height: 720 };
    const ready = baked.size;
    painter.isUnfinished = false;
    tiles.draw(view);
    late += baked.size - ready;
    const before = new Set(baked);
    tiles.bakeAhead([view]);
    expect([...baked].filter((sprite) => !before.has(sprite)).length).toBeLessThanOrEqual(1);
    expect(baked.size).toBeLessThan(90);
  }
  expect(late).toBe(0);
});

test('no sound clips, and each tune lasts over a minute', () => {
  for (const [name, sound] of Object.entries(presentation.sounds)) {
    expect(
      renderSound(sound).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
      name,
    ).toBeLessThan(0.9);
  }
  for (const { tracks, stepsPerMinute } of Object.values(presentation.songs)) {
    const lengths = tracks.map((track) => scoreOf(track).length);
    expect(Math.max(...lengths)).toBeGreaterThan(stepsPerMinute);
    for (const length of lengths) expect(Math.max(...lengths) % length).toBe(0);
  }
});
