// Lessons' scenes can tick without a canvas, so their goals and claims are tried here.
import { describe, expect, test } from 'vitest';
import { GAMES } from '#games/index';
import { ARCADE_LESSONS, loadArcadeLessons } from '#lessons/index';

const SHELVES = [
  ...GAMES,
  { id: 'arcade', lessons: ARCADE_LESSONS, loadLessons: loadArcadeLessons },
];
const LESSONS = {};
for (const { id, lessons, loadLessons } of SHELVES) {
  const loaded = await loadLessons();
  for (const entry of lessons) LESSONS[`${id}/${entry.id}`] = loaded[entry.id];
}

function open(key) {
  const lesson = LESSONS[key];
  const scene = lesson.createScene();
  const values = Object.fromEntries(
    Object.entries(lesson.controls).map(([id, { initial = 0 }]) => [id, Number(initial)]),
  );
  const reader = { values, drag: null, keys: new Set() };
  const met = new Set();
  /** `drag` may be a function of the tick. It stops early once `until` is met. */
  const play = (ticks, { drag = null, ...changes } = {}, until = undefined) => {
    Object.assign(values, changes);
    for (let tick = 0; tick < ticks && !met.has(until); tick++) {
      reader.drag = typeof drag === 'function' ? drag(tick, scene) : drag;
      scene.tick(reader);
      for (const [id, isMet] of Object.entries(scene.goalsMet(reader))) if (isMet) met.add(id);
    }
  };
  const figures = () =>
    scene
      .readout(reader)
      .replaceAll(',', '')
      .match(/[\d.]+/g)
      .map(Number);
  return { lesson, scene, reader, met, play, figures };
}

const chasingComets = (_, { studio }) => ({
  x: studio.live.state.comet.x + 16,
  y: studio.live.state.comet.y + 16,
});
const scribbling = (tick) => ({ x: 325 + (tick % 8) * 19, y: 50 + Math.floor(tick / 8) * 19 });
const sweeping = (tick) => ({ x: 2, y: tick * 3 });

/** For each goal, what a reader does, in turns. Null is one that is met by drawing, which needs a canvas. */
const WAYS = {
  'arcade/fixed-tick': { 'dead-heat': [{ hertz: 60 }], busy: [{ busy: 1 }] },
  'arcade/between-ticks': { smooth: [{ blends: 0, rate: 60 }], sleep: [{ sleep: 1 }] },
  'arcade/replays': { stray: [{ smudge: 1 }], fly: [{ drag: chasingComets }] },
  'void-striker/parallax': { flat: [{ depth: 0 }], apart: [{ apart: 1 }] },
  'void-striker/background': {
    scenes: [{ next: 1 }, { next: 0 }, { next: 1 }],
    wasteful: null,
  },
  'void-striker/shooting': { all: [{ range: 80 }], far: [{ spread: 0.03 }] },
  'void-striker/boss-and-gravity': { slow: [{ hunter: 1 }], high: [{ gravity: 0.02 }] },
  'void-striker/pursuit': { dodge: [{ agility: 0.01 }], agile: [{ agility: 0.3 }] },
  'void-striker/mods': { mixed: [{ overclock: 1, fan: 1 }], emergent: [{ drones: 1, arc: 1 }] },
  'zombies/pursuit': { slide: [{ method: 1, hideout: 1 }], flow: [{ method: 2 }] },
  'zombies/grid': { many: [{ crowd: 500 }], few: [{ method: 1, crowd: 500 }] },
  'zombies/torch': { corners: [{ corners: 1, rays: 7 }], dark: [{ aim: 180 }] },
  'zombies/night': { dice: [2, 3, 4, 5, 6].map((seed) => ({ seed })), bag: [{ method: 1 }] },
  'boat-race/helm': { ice: [{ grip: 0.1, rudder: 1 }], astern: [{ throttle: -0.5 }] },
  'boat-race/point-in-polygon': { cove: [{ east: 0 }], many: [{ drag: sweeping }] },
  'boat-race/racing-line': { taut: [{ tautness: 1 }], shortcut: [{ shortcut: 1 }] },
  'invaders/bodies': { dark: [{ draw: 0 }], once: [{ update: 0, once: 1 }] },
  'invaders/boxes': {
    tunnel: [{ x: 35, y: 10, speed: 40 }],
    sweep: [{ x: 35, y: 10, speed: 40, sweep: 1 }],
  },
  'invaders/march': { twice: [{ alive: 27 }], last: [{ alive: 1 }] },
  'invaders/formations': {
    paint: [{ drag: scribbling }],
    fly: [{ drag: scribbling }, { entrance: 1 }],
  },
};

describe.each(Object.keys(LESSONS))('%s', (key) => {
  const { goals = {}, exercise } = LESSONS[key];

  test('has one to three goals, none met by just watching, and each can be met', () => {
    expect([1, 2, 3]).toContain(Object.keys(goals).length + Number(Boolean(exercise)));
    expect(Object.keys(WAYS[key])).toEqual(Object.keys(goals));
    const watched = open(key);
    watched.play(key === 'zombies/grid' ? 10 : 400);
    expect([...watched.met]).toEqual([]);
    for (const [id, turns] of Object.entries(WAYS[key]).filter(([, way]) => way)) {
      const { play, met } = open(key);
      turns.forEach((turn, place) => play(place === turns.length - 1 ? 900 : 24, turn, id));
      expect([...met]).toContain(id);
    }
  });

  test.runIf(exercise)('its scene takes answers that are right, and survives wild ones', () => {
    const { scene, reader, play } = open(key);
    const wild = (answer) =>
      typeof answer === 'object'
        ? Object.fromEntries(Object.keys(answer).map((part) => [part, -1e300]))
        : typeof answer === 'number'
          ? 1e300
          : !answer;
    let asked = 0;
    for (let tick = 0; tick < 120; tick++) {
      const answers = scene.questions(reader).map((question) => exercise.answer(...question));
      reader.answers = tick < 90 ? answers : answers.map(wild);
      asked += answers.length;
      play(1);
    }
    expect(asked).toBeGreaterThan(50);
    expect(JSON.stringify(scene.questions(reader))).not.toContain('null');
  });
});

describe('claims', () => {
  test('a right downhill leads the zombies out of the U', () => {
    const { lesson, scene, reader, play, figures } = open('zombies/pursuit');
    for (let tick = 0; tick < 900; tick++) {
      reader.answers = scene
        .questions(reader)
        .map((question) => lesson.exercise.answer(...question));
      play(1, { crowd: 4 });
    }
    expect(figures()[1]).toBeGreaterThan(0);
  });

  test('twice the crowd is four times the pairs, but in a packed grid about twice', () => {
    const growthBy = (method) => {
      const [half, whole] = [250, 500].map((crowd) => {
        const { play, figures } = open('zombies/grid');
        play(method === 0 ? 1 : 300, { method, crowd });
        return figures()[1];
      });
      return whole / half;
    };
    expect(growthBy(0)).toBeCloseTo(4, 1);
    expect(growthBy(1)).toBeGreaterThan(1.6);
    expect(growthBy(1)).toBeLessThan(2.6);
  });

  test.each([
    [0, false],
    [1, false],
    [2, true],
  ])('only the flow field gets a zombie out of the U (%i)', (method, arrives) => {
    const { play, figures } = open('zombies/pursuit');
    play(700, { method, crowd: 1 });
    expect(figures()[1] > 0).toBe(arrives);
  });
});
