import { useLayoutEffect } from 'preact/hooks';
import { useAfter, useKept } from '../ui/hooks';
import { focusFirst } from './focus';
import { usePresses } from './presses';

/**
 * For a screen that opens on fingers that may still be on the trigger. It swallows presses for a
 * while, but not on coming back to the screen, and is true once it takes them.
 */
export function useSettled(milliseconds: number, isExpected = false): boolean {
  const hasArrived = useKept('arrived', () => isExpected);
  const isSettled = useAfter(milliseconds) || hasArrived.value;
  usePresses(() => !isSettled, 'capture');
  useLayoutEffect(() => {
    if (!isSettled) return;
    hasArrived.value = true;
    if (document.activeElement === document.body) focusFirst();
  }, [isSettled]);
  return isSettled;
}
