import { useEffect, useState } from 'preact/hooks';
import { pause } from '../../session/flow';

const RETRY_MS = 250;
const REST_MS = 2500;

/**
 * Keeps the mouse inside the window once it is used, so that a wild click cannot land on another
 * window or monitor. The game draws the pointer, which `mouse.at` goes on following.
 */
export function useMouseHold(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    const listening = new AbortController();
    let [isHeld, triedAt] = [false, -Infinity];
    const hold = ({ pointerType, timeStamp }: PointerEvent): void => {
      if (pointerType !== 'mouse' || isHeld || timeStamp - triedAt < RETRY_MS) return;
      triedAt = timeStamp;
      // Refused for a moment after Esc, and before the first press: the next move tries again.
      document.body.requestPointerLock().then(
        () => listening.signal.aborted && document.exitPointerLock(),
        () => undefined,
      );
    };
    // The browser keeps Esc for itself while it holds the mouse, and only lets go.
    const noticeChange = (): void => {
      const wasHeld = isHeld;
      isHeld = document.pointerLockElement !== null;
      if (wasHeld && !isHeld) pause();
    };
    addEventListener('pointermove', hold, listening);
    addEventListener('pointerdown', hold, listening);
    document.addEventListener('pointerlockchange', noticeChange, listening);
    return () => {
      listening.abort();
      document.exitPointerLock();
    };
  }, [isWanted]);
}

/** False until the mouse moves, and again once it has been left alone. */
export function useMouseInUse(): boolean {
  const [isInUse, setInUse] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    let timer = 0;
    const wake = ({ buttons }: PointerEvent): void => {
      setInUse(true);
      clearTimeout(timer);
      if (buttons === 0) timer = window.setTimeout(() => setInUse(false), REST_MS);
    };
    for (const type of ['pointermove', 'pointerdown', 'pointerup'] as const) {
      addEventListener(type, wake, listening);
    }
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return isInUse;
}
