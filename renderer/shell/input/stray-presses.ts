// Presses that were meant for what was on the screen a moment ago.
import type { Binding } from '#engine/controls';
import { route } from '../state/routes';
import { means, MENU_BUTTONS } from './commands';
import type { Device } from './device';
import type { Press } from './presses';
import { onPress } from './presses';

/** Someone who taps to fire leaves less than this between taps. */
const TAPPING_MS = 400;

export function dropStrayPresses(): void {
  const isStillTapping = watchTapping();
  let dropsClick = false;
  onPress('guard', (press) => {
    const isStray = isStillTapping(press);
    if (press.binding === 'Mouse0') dropsClick = isStray;
    return isStray;
  });
  const isSecondHalfAstray = watchDoubleClicks();
  const guard = (event: MouseEvent): void => {
    const isFromPointer = event.detail > 0;
    if (isFromPointer && (isSecondHalfAstray(event) || dropsClick))
      event.stopImmediatePropagation();
    if (isFromPointer) dropsClick = false;
  };
  addEventListener('click', guard, { capture: true });
}

/** A button that was being tapped in play works no menu, and types no name, until it has had a rest. */
function watchTapping(): (press: Press) => boolean {
  const tappedAt = new Map<Device, Map<Binding, number>>();
  return ({ device, binding, character }) => {
    const types = character !== undefined && !means(binding, 'pause') && !means(binding, 'mute');
    if (!types && !MENU_BUTTONS.includes(binding)) return false;
    const now = performance.now();
    const times = tappedAt.get(device) ?? new Map<Binding, number>();
    const isPlaying = route.peek().name === 'playing';
    const goesOn = now - (times.get(binding) ?? -Infinity) < TAPPING_MS;
    if (isPlaying || goesOn) tappedAt.set(device, times.set(binding, now));
    return goesOn && !isPlaying;
  };
}

/** The second half of a double click must not land on whatever the first half put there. */
function watchDoubleClicks(): (click: MouseEvent) => boolean {
  let first = { target: document.body as Element, x: 0, y: 0 };
  const remember = ({ detail, target, clientX, clientY }: MouseEvent): void => {
    const pressed = target as Element;
    if (detail === 1)
      first = { target: pressed.closest('button') ?? pressed, x: clientX, y: clientY };
  };
  addEventListener('mousedown', remember, { capture: true });
  return ({ detail, target }) => {
    // People do press Back twice in quick succession, and mean it.
    if (detail < 2 || (target as Element).closest('button')?.ariaLabel === 'Back') return false;
    return !first.target.contains(document.elementFromPoint(first.x, first.y));
  };
}
