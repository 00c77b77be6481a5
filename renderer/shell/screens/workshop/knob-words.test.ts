import { expect, test } from 'vitest';
import { count, either, group, reference, table, words } from '#engine/knobs';
import { labelOf, nameOfValue, shownParts } from './knob-words';

const content = { foes: [{ id: 'new-2', name: 'Big moth' }] };
const foe = reference('Foe', 'foes');

test('a row goes by its name, or else by what it picks', () => {
  const squads = table('Squads', group('Squad', { size: count('Size', 1, 9), foe }), 0, 9);
  const rows = [
    { size: 1, foe: 'new-2' },
    { size: 1, foe: 'new-2', name: 'Vanguard' },
  ];
  expect(shownParts(squads, rows).map((part) => labelOf(part, content))).toEqual([
    'Squad 1: Big moth',
    'Vanguard',
  ]);
});

test('a record that has been removed is still named', () => {
  expect(nameOfValue(foe, 'old-wasp', content)).toBe('Old wasp');
});

test('nothing is listed that would unfold to nothing', () => {
  const knob = group('Foe', {
    flight: either('Flight', { straight: {} }),
    story: group('Story', { text: words('Text', 9) }),
    escorts: table('Escorts', foe, 0, 3),
  });
  const value = { flight: { kind: 'straight' }, story: { text: '' }, escorts: [] };
  expect(shownParts(knob, value).map(({ key }) => key)).toEqual(['escorts']);
});
