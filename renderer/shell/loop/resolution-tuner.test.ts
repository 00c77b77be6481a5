import { expect, test } from 'vitest';
import { ResolutionTuner } from './resolution-tuner';

/** `frameMs` is what a drawn frame takes at full resolution, at a half and at a third. */
function divisorsTried(displayMs, frameMs) {
  const tried = [1];
  const canvas = {
    get divisor() {
      return tried.at(-1);
    },
    get mayCoarsen() {
      return this.divisor < frameMs.length;
    },
    setDivisor: (divisor) => tried.push(divisor),
  };
  const tuner = new ResolutionTuner();
  let [wasDrawn, rested] = [true, 0];
  for (let frame = 0; frame < 3000; frame++) {
    const isDrawn = !tuner.isResting;
    tuner.note(wasDrawn ? frameMs[canvas.divisor - 1] : displayMs, canvas);
    wasDrawn = isDrawn;
    rested += Number(!isDrawn);
  }
  expect(rested).toBeLessThanOrEqual(10);
  return tried;
}

test.each([
  ['a 4K canvas that keeps up', 16.7, [16.7, 16.7, 16.7], [1]],
  ['a slow 4K canvas', 16.7, [33, 16.7, 16.7], [1, 2]],
  ['one that is quicker but still slow at a half', 16.7, [50, 33, 16.7], [1, 2, 3]],
  ['one that only a third helps', 16.7, [33, 33, 16.7], [1, 2, 3]],
  ['one that no step helps', 16.7, [33, 33, 33], [1, 2, 3, 1]],
  ['one that only the first step helps', 16.7, [50, 33, 33], [1, 2, 3, 2]],
  ['a 30 Hz display with no load', 33.3, [33.3, 33.3, 33.3], [1]],
  ['a 30 Hz display that cannot keep up', 33.3, [66.7, 33.3, 33.3], [1, 2]],
  ['a 144 Hz display that gets 72 frames', 6.9, [13.9, 6.9, 6.9], [1]],
  ['a slow 1080p window', 16.7, [33], [1]],
])('%s', (_name, displayMs, frameMs, expected) => {
  expect(divisorsTried(displayMs, frameMs)).toEqual(expected);
});
