import { test } from '@playwright/test';
import { effort } from '../effort';

/** Leaves the test that calls it to `npm run test:long`. */
export function onlyInLongRun(when = true) {
  test.skip(when && effort(1, 0) === 1, 'Only in the long run');
}
