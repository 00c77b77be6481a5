import { expect, test } from 'vitest';
import { countChanges, withValue } from './edits';

const standard = () => ({ gun: { speed: 3, streams: false }, waves: [{ size: 1 }, { size: 2 }] });

test('an edit changes one value, and leaves the content that it began from alone', () => {
  const before = standard();
  expect(withValue(before, ['waves', 1, 'size'], 9)).toEqual({
    ...standard(),
    waves: [{ size: 1 }, { size: 9 }],
  });
  expect(before).toEqual(standard());
});

test.each([
  [['gun', 'speed'], 3, 0],
  [['gun'], { speed: 4, streams: true }, 2],
  [['waves'], [{ size: 1 }], 1],
  [['waves'], [{ size: 5 }, { size: 2 }, { size: 2 }], 2],
])('%j set to %j counts as %i changes', (path, value, changes) => {
  expect(countChanges(withValue(standard(), path, value), standard())).toBe(changes);
});
