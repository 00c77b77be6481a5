import { expect, test } from 'vitest';
import { count, group, partsOf, reference, table } from '#engine/knobs';
import { labelOf, nameOfValue } from './knob-words';

const content = { foes: [{ id: 'new-2', name: 'Big moth' }] };
const foe = reference('Foe', 'foes');

test('a row goes by its name, or else by what it picks', () => {
  const squads = table('Squads', group('Squad', { size: count('Size', 1, 9), foe }), 0, 9);
  const rows = [
    { size: 1, foe: 'new-2' },
    { size: 1, foe: 'new-2', name: 'Vanguard' },
  ];
  expect(partsOf(squads, rows).map((part) => labelOf(part, content))).toEqual([
    'Squad 1: Big moth',
    'Vanguard',
  ]);
});

test('a record that has been removed is still named', () => {
  expect(nameOfValue(foe, 'old-wasp', content)).toBe('Old wasp');
});
