// What a press does in any menu, once the screen itself has passed on it.
import { effect } from '@preact/signals';
import { PAD } from '#engine/controls';
import { MENU_SOUNDS } from '../sound/menu-sounds';
import { speaker } from '../sound/speaker';
import { notify } from '../state/notices';
import { back, route } from '../state/routes';
import { changeSettings, isFocused, settings } from '../state/store';
import type { Direction } from './commands';
import { directionOf, means, MENU_BUTTONS } from './commands';
import { keyboard, touchScreen } from './device';
import { moveFocus } from './focus';
import { isTyping, listenToKeysAndMouse } from './keys-and-mouse';
import { readKeyboardLayout } from './labels';
import { listenToPads } from './pads';
import type { Press } from './presses';
import { onPress } from './presses';
import { allDevices } from './seats';
import { dropStrayPresses } from './stray-presses';

export function listenToInput(): void {
  listenToKeysAndMouse();
  listenToPads();
  onPress('menus', workMenus);
  dropStrayPresses();
  addEventListener('click', soundClick, { capture: true });
  effect(() => {
    if (isFocused.value) void readKeyboardLayout();
  });
  route.subscribe(changeScreen);
  // Another window hears the releases from now on.
  isFocused.subscribe(() => [keyboard, touchScreen].forEach((device) => device.releaseAll()));
}

/** A held direction goes on steering, but the button that chose Play must not also fire. */
function changeScreen(): void {
  for (const device of allDevices()) {
    device.carryOver();
    for (const binding of MENU_BUTTONS) device.letGoOf(binding);
  }
}

function workMenus({ binding, device, repeats }: Press): boolean {
  const direction = directionOf(binding);
  const isWriting = isTyping() && device.kind === 'keys';
  if (isWriting && binding !== 'Escape' && !leavesText(direction)) return false;
  if (direction) return steer(direction);
  if (repeats) return false;
  if (means(binding, 'mute')) return toggleMute();
  if (means(binding, 'back')) {
    speaker.play(MENU_SOUNDS.back);
    back();
    return true;
  }
  // The browser does this for Enter and Space.
  if (binding === PAD.a || binding === PAD.start) {
    (document.activeElement as HTMLElement | null)?.click();
  }
  return false;
}

/** Left and right move the caret until it reaches an end. */
function leavesText(direction?: Direction): boolean {
  const { selectionStart, selectionEnd, value } = document.activeElement as HTMLInputElement;
  if (direction === 'left') return selectionEnd === 0;
  return direction === 'right' ? selectionStart === value.length : direction !== undefined;
}

function steer(direction: Direction): boolean {
  const focused = document.activeElement;
  const isSlider = focused instanceof HTMLInputElement && focused.type === 'range';
  if (isSlider && (direction === 'left' || direction === 'right')) {
    focused.stepUp((direction === 'left' ? -1 : 1) * Number(focused.dataset.stride ?? 1));
    for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type));
    speaker.play(MENU_SOUNDS.move);
  } else if (moveFocus(direction)) speaker.play(MENU_SOUNDS.move);
  return true;
}

function toggleMute(): true {
  changeSettings({ muted: !settings.value.muted });
  notify(settings.value.muted ? 'Sound is off.' : 'Sound is on.');
  return true;
}

function soundClick({ target }: MouseEvent): void {
  if ((target as Element).closest('button:not([data-shielded])')) speaker.play(MENU_SOUNDS.choose);
}
