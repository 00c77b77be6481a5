import type { Signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { keptOn, route } from '../state/routes';

/** A signal that is as the player left it when they come back to this screen. */
export function useKept<Value>(key: string, initial: () => Value): Signal<Value> {
  return useMemo(() => keptOn(route.peek(), key, initial), [key]);
}

/**
 * Loads afresh when `inputs` change, and on coming back to the screen. Until then it gives what
 * it gave last, so that a list keeps its rows and the focus keeps its place.
 */
export function useLoaded<Value>(
  key: string,
  load: () => Promise<Value>,
  inputs: unknown[],
): Value | null {
  const loaded = useKept<Value | null>(key, () => null);
  useLayoutEffect(() => {
    let isWanted = true;
    void load().then((value) => isWanted && (loaded.value = value));
    return () => (isWanted = false);
  }, [loaded, ...inputs]);
  return loaded.value;
}

/** False at first, and true after a wait. */
export function useAfter(milliseconds: number): boolean {
  const [hasPassed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), milliseconds);
    return () => clearTimeout(timer);
  }, []);
  return hasPassed;
}
