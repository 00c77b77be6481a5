import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { STUCK_MS } from '#code/limits';
import { whenStuck } from './patience';

let pacers, onStuck, callOff;

beforeEach(() => {
  vi.useFakeTimers();
  pacers = [];
  vi.stubGlobal(
    'Worker',
    class {
      terminate = vi.fn();
      constructor() {
        pacers.push(this);
      }
    },
  );
  onStuck = vi.fn();
  callOff = whenStuck(onStuck);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('on a slow computer, time alone stops nothing', () => {
  vi.advanceTimersByTime(60_000);
  expect(onStuck).not.toHaveBeenCalled();
  pacers[0].onmessage();
  expect(onStuck).toHaveBeenCalledOnce();
});

test('on a fast one, code still has all of its time', () => {
  vi.advanceTimersByTime(STUCK_MS - 1);
  pacers[0].onmessage();
  expect(onStuck).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onStuck).toHaveBeenCalledOnce();
});

test.each([
  [50, 0],
  [500, 1],
])('a job that is done in %i ms leaves nothing running', (doneMs, started) => {
  vi.advanceTimersByTime(doneMs);
  callOff();
  vi.advanceTimersByTime(60_000);
  expect(pacers).toHaveLength(started);
  for (const pacer of pacers) expect(pacer.terminate).toHaveBeenCalled();
  expect(onStuck).not.toHaveBeenCalled();
});
