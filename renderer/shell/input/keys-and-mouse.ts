import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { means } from './commands';
import { keyboard, lastDevice, touchScreen } from './device';
import { announcePress } from './presses';

/** A trackpad sends a stream of tiny wheel events, which should not all count as notches. */
const WHEEL_REST_MS = 120;

/** `at` is in the window's own pixels, and null until the mouse has been used. */
export const mouse: { at: Point | null; hasMoved: boolean } = { at: null, hasMoved: false };

export function listenToKeysAndMouse(): void {
  addEventListener('keydown', pressKey);
  addEventListener('keyup', releaseKey);
  addEventListener('pointerdown', noticePointer, { capture: true });
  addEventListener('pointermove', noticePointer);
  addEventListener('mousedown', pressButton);
  addEventListener('mouseup', ({ button }) => keyboard.set(`Mouse${button}`, 0));
  addEventListener('wheel', turnWheel, { passive: true });
  addEventListener('contextmenu', (event) => event.preventDefault());
}

function pressKey(event: KeyboardEvent): void {
  const { code, key, repeat } = event;
  if (event.isComposing) return;
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  // A repeat is the only sign of a key that went down in another window.
  if (repeat) keyboard.setUnheard(code, 1);
  else keyboard.set(code, 1);
  // A key that has been held since an earlier screen must neither act nor type on this one.
  const mayRepeat = keyboard.mayRepeat(code) && (!means(code, 'confirm') || isTyping());
  if (repeat && !isShortcut && !mayRepeat) return event.preventDefault();
  const character = key.length === 1 ? key : undefined;
  const press = { binding: code, device: keyboard, repeats: repeat, character, isShortcut };
  if (announcePress(press)) event.preventDefault();
}

function releaseKey({ code }: KeyboardEvent): void {
  // macOS sends no keyup for a key that is released while Cmd is down.
  if (code.startsWith('Meta')) keyboard.releaseAll();
  keyboard.set(code, 0);
}

function noticePointer(event: PointerEvent): void {
  if (event.pointerType !== 'mouse') {
    lastDevice.value = touchScreen;
    return;
  }
  if (event.type === 'pointerdown') lastDevice.value = keyboard;
  const at = placeOf(event);
  if (event.type === 'pointermove' && at.x === mouse.at?.x && at.y === mouse.at.y) return;
  mouse.at = at;
  mouse.hasMoved = true;
}

/** A mouse that is held in the window reports only how far it has moved. */
function placeOf({ clientX, clientY, movementX, movementY }: PointerEvent): Point {
  if (document.pointerLockElement === null || mouse.at === null) return { x: clientX, y: clientY };
  return {
    x: clamp(mouse.at.x + movementX, 0, innerWidth - 1),
    y: clamp(mouse.at.y + movementY, 0, innerHeight - 1),
  };
}

function pressButton(event: MouseEvent): void {
  // A tap is followed by a made-up mouse press.
  if (lastDevice.value === touchScreen) return;
  const binding = `Mouse${event.button}`;
  if (!(event.target as Element).closest('button:not([data-shielded])')) keyboard.set(binding, 1);
  if (announcePress({ binding, device: keyboard, repeats: false })) event.preventDefault();
}

let wheelTurnedAt = -Infinity;

function turnWheel({ deltaY, timeStamp }: WheelEvent): void {
  if (deltaY === 0 || timeStamp - wheelTurnedAt < WHEEL_REST_MS) return;
  wheelTurnedAt = timeStamp;
  const binding = deltaY < 0 ? 'WheelUp' : 'WheelDown';
  keyboard.set(binding, 1);
  keyboard.set(binding, 0);
  announcePress({ binding, device: keyboard, repeats: false });
}

export function isTyping(): boolean {
  return document.activeElement?.matches('input[type="text"]') ?? false;
}
