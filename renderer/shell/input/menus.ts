// What a press does in any menu, once the screen itself has passed on it.
import { effect } from '@preact/signals';
import { PAD } from '#engine/controls';
import { MENU_SOUNDS } from '../sound/menu-sounds';
import { speaker } from '../sound/speaker';
import { notify } from '../state/notices';
import { back, route } from '../state/routes';
import { changeSettings, isFocused, settings } from '../state/store';
import type { Direction } from './commands';
import { directionOf, means } from './commands';
import { moveFocus } from './focus';
import { isTyping, listenToKeysAndMouse } from './keys-and-mouse';
import { readKeyboardLayout } from './labels';
import { listenToPads } from './pads';
import type { Press } from './presses';
import { onPress } from './presses';
import { allDevices } from './seats';

export function listenToInput(): void {
  listenToKeysAndMouse();
  listenToPads();
  onPress('menus', workMenus);
  guardClicks();
  effect(() => {
    if (isFocused.value) void readKeyboardLayout();
  });
  // Neither a change of screen nor a loss of focus may leave anything held.
  for (const changing of [route, isFocused]) changing.subscribe(letGoOfEverything);
}

function letGoOfEverything(): void {
  for (const device of allDevices()) device.letGo();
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

/** The second half of a double click must not land on the screen that the first half opened. */
function guardClicks(): void {
  let lastClicked = route.value;
  const guard = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    const isStray = event.detail > 1 && lastClicked !== route.value;
    // People do press Back twice in quick succession, and mean it.
    if (isStray && button?.ariaLabel !== 'Back') return event.stopPropagation();
    lastClicked = route.value;
    if (button) speaker.play(MENU_SOUNDS.choose);
  };
  addEventListener('click', guard, { capture: true });
}
