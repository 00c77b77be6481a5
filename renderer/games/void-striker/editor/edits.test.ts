import { expect, test } from 'vitest';
import { afterSteps, changed, drag } from '#games/edits';
import { callBoss, layRocks, laySquad, move } from './edits';
import { editor } from './index';
import { BLANK, MOST_ENEMIES } from './level';
import { levels } from './levels';

const lastAfter = (...steps) => afterSteps(BLANK, steps).waves[0].things.at(-1);

test.each([
  ['line', 600, 400, 5],
  ['column', 750, 200, 5],
  ['vee', 750, 350, 7],
])('a drag lays a %s', (shape, x, y, size) => {
  expect(lastAfter(drag(laySquad('drifter'), 600, 200, x, y))).toMatchObject({ shape, size });
});

test('a squad that is dragged on to a rail comes from that side, until it is dragged off', () => {
  const onRail = drag(move, 60, 480, 300, 1000);
  expect(lastAfter(onRail)).toMatchObject({ ticks: 300, edge: 'right' });
  expect(lastAfter(onRail, drag(move, 300, 1008, 300, 500))).toMatchObject({
    edge: 'top',
    across: 500,
  });
});

test('a wave refuses more enemies than it can hold', () => {
  const swarms = [500, 900, 1300, 1700].map((ticks) =>
    drag(laySquad('mite'), ticks, 100, ticks, 900),
  );
  expect(() => afterSteps(BLANK, swarms)).toThrow(`${MOST_ENEMIES} enemies at most`);
});

test('playing from a moment leaves out what came before it, and from the boss grants the mods earned', () => {
  const level = afterSteps(BLANK, [drag(layRocks(3), 900, 100), drag(callBoss, 0, 0)]);
  const from = (x) => editor.buildFrom({ level, page: 0, selected: null }, { x, y: 0 }).content;
  expect(from(900).sectors[0].waves[0].timeline).toMatchObject([
    { atTicks: 90, sends: { kind: 'rock' } },
  ]);
  expect(from(2000).route).toMatchObject({ startWave: 2, startMods: 1 });
});

test('a finale’s boss needs a ship with some mods', () => {
  const facing = (startMods) =>
    afterSteps(BLANK, [(draft) => changed(draft, { boss: 'queen', startMods })]);
  expect([2, 3].map((mods) => levels.problems(facing(mods)).length)).toEqual([1, 0]);
});
