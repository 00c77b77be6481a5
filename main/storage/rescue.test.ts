import { expect, test } from 'vitest';
import { describeUnsaved } from './rescue';

test.each([
  [['players.json'], 'your players'],
  [['runs/a', 'runs/b', 'made/level/c'], '2 runs and 1 thing that you made'],
  [['settings.json', 'unfinished/a'], '1 unfinished game and your settings'],
])('%j is told as %s', (names, words) => {
  const files = names.map((name) => ({ name, text: '' }));
  expect(describeUnsaved({ files, cause: '' })).toBe(words);
});
