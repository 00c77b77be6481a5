import { afterEach, expect, test, vi } from 'vitest';
import { withProgress } from './progress';

afterEach(() => vi.useRealTimers());

function written(isTTY) {
  vi.useFakeTimers();
  const texts = [];
  withProgress({ isTTY, write: (text) => texts.push(text) }, 10, (watcher) => {
    for (let tick = 1; tick <= 10; tick++) {
      vi.advanceTimersByTime(100);
      watcher?.onTick({ tick });
    }
  });
  return texts;
}

test('a terminal is shown progress a few times a second, and is left with a clean line', () => {
  const texts = written(true);
  expect(texts.map((text) => /\d+%/.exec(text)?.[0])).toEqual(['30%', '60%', '90%', undefined]);
  expect(texts.at(-1)).toBe('\r\u001b[K');
});

test('a pipe is sent nothing', () => {
  expect(written(undefined)).toEqual([]);
});
