import { SLICE_MS } from './limits';

/** Starts a slice of work, and gives a test of whether its time is up. */
export function startSlice(): () => boolean {
  const end = performance.now() + SLICE_MS;
  return () => performance.now() > end;
}
