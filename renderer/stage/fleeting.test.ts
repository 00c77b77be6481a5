import { expect, test } from 'vitest';
import { fadeOut, Fleeting } from './fleeting';

test('a thing fades at the end of its life, and then goes', () => {
  const words = new Fleeting();
  words.add({ text: 'Hit' }, 4);
  const opacities = [];
  for (let tick = 0; tick < 5; tick++) {
    opacities.push(words.live.map((word) => fadeOut(word, 2)));
    words.step();
  }
  expect(opacities).toEqual([[1], [1], [1], [0.5], []]);
});

test('past the limit, the oldest gives way', () => {
  const words = new Fleeting(2);
  for (const text of ['a', 'b', 'c']) words.add({ text }, 9);
  expect(words.live.map(({ text }) => text)).toEqual(['b', 'c']);
});
