import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** For a picture that is painted once. A reset of the GPU blanks it, so then the effect runs again. */
export function useCanvas(
  effect: (canvas: HTMLCanvasElement) => (() => void) | undefined,
  inputs: readonly unknown[],
): RefObject<HTMLCanvasElement | null> {
  const element = useRef<HTMLCanvasElement>(null);
  const [resets, setResets] = useState(0);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const noteReset = (): void => setResets(resets + 1);
    canvas.addEventListener('contextrestored', noteReset);
    const undo = effect(canvas);
    return () => {
      canvas.removeEventListener('contextrestored', noteReset);
      undo?.();
    };
  }, [...inputs, resets]);
  return element;
}
