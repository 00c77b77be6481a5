import { expect, test } from 'vitest';
import { afterSteps, drag } from '#games/edits';
import { charted } from '../rules/chart';
import { erase, move } from './edits';
import { addGate, setStart } from './gate-edits';
import { BLANK } from './level';
import { levels } from './levels';

const HARBOR = levels.starters[0].level;
const at = ([east, south]) => Object.values(charted(east, south));
const ends = ({ gates, shortcut: { firstGate, skips } }) => [
  gates.at(firstGate - 2),
  gates[firstGate - 1 + skips],
];

test('a shortcut keeps to its gates as others come and go, and as the start moves', () => {
  const edited = afterSteps(HARBOR, [
    drag(addGate, ...at([6000, 5000])),
    drag(erase, ...at(HARBOR.gates[9])),
    drag(setStart, ...at(HARBOR.gates[2])),
  ]);
  expect(edited.gates.at(-1)).toEqual(HARBOR.gates[2]);
  expect(edited.shortcut.skips).toBe(1);
  expect(ends(edited)).toEqual(ends(HARBOR));
});

test('pressing the start turns the course round, with its shortcut', () => {
  const turned = afterSteps(HARBOR, [drag(setStart, ...at(HARBOR.gates.at(-1)))]);
  expect(turned.gates[0]).toEqual(HARBOR.gates.at(-2));
  expect(ends(turned)).toEqual(ends(HARBOR).reverse());
});

test('a shortcut goes with the gate that it leaves from', () => {
  expect(afterSteps(HARBOR, [drag(erase, ...at(ends(HARBOR)[0]))]).shortcut).toBeUndefined();
});

test('a leg over land is marked where it meets the shore', () => {
  const level = afterSteps(BLANK, [drag(erase, ...at(BLANK.gates[1]))]);
  const { at: place } = levels.problems(level).find(({ text }) => text.includes('gate 2 crosses'));
  expect(place.y).toBeGreaterThan(charted(0, 5350).y);
  expect(place.y).toBeLessThan(charted(0, 5600).y);
});

test('a turn that no boat could make is marked at its gate', () => {
  const level = afterSteps(BLANK, [drag(move, ...at(BLANK.gates[0]), ...at([7400, 5400]))]);
  expect(levels.problems(level).map(({ text }) => text)).toContain(
    'The turn at gate 1 is too tight for a boat. Widen the bend.',
  );
});
