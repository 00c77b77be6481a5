import { expect, test } from 'vitest';
import { count, either, group, optional, records, table } from '#engine/knobs';
import { GAMES } from '#games/index';
import { effort } from '../../../../tests/effort';
import { changesIn } from './changes';
import { withValue } from './edits';
import { rootOf } from './nodes';

const knob = group('Game', {
  foes: records(
    'Foes',
    { size: count('Size', 1, 9), shield: optional(count('Shield', 1, 9)) },
    0,
    9,
  ),
  flight: either('Flight', { drift: {}, chase: { speed: count('Speed', 1, 9) } }),
  points: table('Points', count('Place', 1, 9), 0, 9),
});
const [ant, bee, cat] = ['Ant', 'Bee', 'Cat'].map((name) => ({
  id: name.toLowerCase(),
  name,
  size: 1,
  shield: 2,
}));
const standard = { foes: [ant, bee, cat], flight: { kind: 'drift' }, points: [3, 2] };
const said = (content) =>
  changesIn(rootOf(knob, content, standard)).map(({ where, label, before, after }) => [
    where,
    label,
    before,
    after,
  ]);

test('each change is said once, and a removed record does not make the later ones look changed', () => {
  const content = {
    foes: [{ id: 'bee', name: 'Bee', size: 4 }, cat, { ...cat, id: 'new', name: 'Dog' }],
    flight: { kind: 'chase', speed: 2 },
    points: [3],
  };
  expect(said(content)).toEqual([
    ['Foes › Bee', 'Size', '1', '4'],
    ['Foes › Bee', 'Shield', undefined, 'Removed'],
    ['Foes', 'Dog', undefined, 'Added'],
    ['Foes', 'Ant', undefined, 'Removed'],
    ['', 'Flight', 'Drift', 'Chase'],
    ['Points', 'Place 2', undefined, 'Removed'],
  ]);
  expect(said({ ...standard, foes: [bee, ant, cat] })).toEqual([
    ['', 'Foes', undefined, 'In another order'],
  ]);
});

test.each(
  GAMES.flatMap(({ variants, rules }) =>
    variants.slice(-effort(1, 9)).map((variant) => ({ ...variant, rules })),
  ),
)('undoing the changes of $name one by one gives its mode back', ({ content, mode, rules }) => {
  const own = rules.modes[mode].content;
  const changesTo = (draft) => changesIn(rootOf(rules.content, draft, own));
  let draft = content;
  for (let left = changesTo(draft); left.length > 0; left = changesTo(draft)) {
    const { undo } = left[left.length >> 1];
    draft = withValue(draft, undo.path, undo.value);
  }
  expect(draft).toEqual(own);
});
