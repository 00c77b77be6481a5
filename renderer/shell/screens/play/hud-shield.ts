import { useEffect } from 'preact/hooks';
import { mouse } from '../../input/keys-and-mouse';

/** A button takes a click once the pointer has rested on it, and there has been no shot for a while. */
const REST_MS = 450;
const SINCE_SHOT_MS = 1000;

function buttonUnderPointer(): HTMLElement | null {
  if (!mouse.at) return null;
  return (
    document.elementFromPoint(mouse.at.x, mouse.at.y)?.closest('.over-play .hud-button:enabled') ??
    null
  );
}

/**
 * While clicks are shots, lets them pass through the buttons that lie over play. A button that the
 * pointer rests on lights up, and only then can be pressed.
 */
export function useHudShield(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let under: HTMLElement | null = null;
    let [timer, shotAt] = [0, -Infinity];
    const leave = (): void => {
      clearTimeout(timer);
      delete under?.dataset.shielded;
      delete under?.dataset.armed;
    };
    const restOn = (button: HTMLElement | null, isFiring: boolean): void => {
      leave();
      under = button;
      if (button === null) return;
      button.dataset.shielded = 'true';
      const arm = (): void => {
        delete button.dataset.shielded;
        button.dataset.armed = 'true';
      };
      const wait = Math.max(REST_MS, shotAt + SINCE_SHOT_MS - performance.now());
      if (!isFiring) timer = window.setTimeout(arm, wait);
    };
    const follow = (event: PointerEvent): void => {
      if (event.pointerType !== 'mouse') return restOn(null, false);
      const button = buttonUnderPointer();
      const isPress = event.type !== 'pointermove';
      if (button !== null && button === under && button.dataset.armed) {
        // A mouse that is held in the window sends its presses to the page, not to what is under it.
        if (event.type === 'pointerdown' && document.pointerLockElement) button.click();
        return;
      }
      if (isPress) shotAt = performance.now();
      if (isPress || button !== under) restOn(button, event.buttons !== 0);
    };
    addEventListener('pointermove', follow, listening);
    addEventListener('pointerdown', follow, options);
    addEventListener('pointerup', follow, options);
    return () => {
      listening.abort();
      leave();
    };
  }, [isWanted]);
}
