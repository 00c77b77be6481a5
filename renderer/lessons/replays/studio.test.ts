import { expect, test } from 'vitest';
import { RUN_TICKS, steerTo } from './comet-catch';
import { SEED, Studio } from './studio';

const UNTOUCHED = { seed: SEED, isSmudged: false };

function recorded(tampering) {
  const studio = new Studio(tampering);
  while (!studio.live.isOver) {
    const { state } = studio.live;
    studio.record(steerTo(state, state.comet));
    studio.replayTo(state.tick - 60);
  }
  studio.replayTo(RUN_TICKS);
  return studio;
}

test('the tape alone repeats the run', () => {
  const { live, replay, isFaithful } = recorded(UNTOUCHED);
  expect(live.state.caught).toBeGreaterThan(8);
  expect(replay.state).toEqual(live.state);
  expect(isFaithful).toBe(true);
});

const OTHER_SEEDS = [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12].map((seed) => ({ seed }));

test.each([{ isSmudged: true }, ...OTHER_SEEDS])(
  'with %o it strays, until that is undone',
  (change) => {
    const studio = recorded({ ...UNTOUCHED, ...change });
    expect(studio.isFaithful).toBe(false);
    expect(studio.replay.state.caught).toBeLessThan(studio.live.state.caught);
    studio.tamper(UNTOUCHED);
    studio.replayTo(RUN_TICKS);
    expect(studio.replay.state).toEqual(studio.live.state);
    expect(studio.isFaithful).toBe(true);
  },
);
