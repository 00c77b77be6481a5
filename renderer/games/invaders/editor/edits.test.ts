import { expect, test } from 'vitest';
import { middleOf } from '#engine/boxes';
import { distance, nearest } from '#engine/geometry';
import { afterSteps, drag } from '#games/edits';
import { callGiant, changeWave, drawEntrance, erase, paint } from './edits';
import { filledCells, middleOfCell } from './grid';
import { BLANK } from './level';
import { levels } from './levels';
import { previewOf } from './preview';

const at = (column, row) => Object.values(middleOfCell({ column, row }));
const waveAfter = (...steps) => afterSteps(BLANK, steps).waves[0];

test('the rules form a wave up just where it was painted', () => {
  const wave = waveAfter(
    drag(erase, ...at(0, 0), ...at(20, 0)),
    drag(paint('i'), ...at(2, 4), ...at(4, 4)),
  );
  const places = previewOf(BLANK, wave).world.invaders.map(middleOf);
  expect(places).toEqual(filledCells(wave).map(middleOfCell));
  expect(places).toHaveLength(3);
});

test('a captain and a giant each keep their own room', () => {
  const stripe = drag(paint('i'), ...at(8, 0), ...at(12, 0));
  expect(waveAfter(drag(paint('W'), ...at(10, 0)), stripe).rows[0]).toContain('i.W.i');
  expect(filledCells(waveAfter(drag(callGiant('scarab'), 0, 0), stripe))).toEqual([]);
});

test('a drawn entrance flies near to what was drawn', () => {
  const wave = waveAfter(drag(drawEntrance, 0, 60, 100, 170, 300, 170, 400, 90));
  const [{ points }] = previewOf(BLANK, wave).flights;
  for (const point of wave.flight) expect(distance(point, nearest(points, point))).toBeLessThan(30);
});

test('a wheel that would swing into the ground is marked at the invader that would', () => {
  const wheeling = (draft) => changeWave(draft, { motion: 'wheel' });
  expect(levels.problems(afterSteps(BLANK, [wheeling]))).toEqual([]);
  const level = afterSteps(BLANK, [wheeling, drag(paint('j'), ...at(0, 3))]);
  expect(levels.problems(level)).toMatchObject([
    { page: 0, at: middleOfCell({ column: 0, row: 3 }) },
  ]);
});
