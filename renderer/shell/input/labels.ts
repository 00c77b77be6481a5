import { signal } from '@preact/signals';
import type { Binding } from '#engine/controls';

const NAMES: Partial<Record<Binding, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Mouse0: 'Left click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  Mouse3: 'Mouse back',
  Mouse4: 'Mouse forward',
  WheelUp: 'Wheel up',
  WheelDown: 'Wheel down',
};
const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start'].concat(
  ['Left stick click', 'Right stick click'],
  ['D-pad ↑', 'D-pad ↓', 'D-pad ←', 'D-pad →'],
);

/** What is printed on each physical key, under the player's own keyboard layout. */
const keyCaps = signal<ReadonlyMap<string, string>>(new Map());

export async function readKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as unknown as {
    keyboard: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  };
  keyCaps.value = await keyboard.getLayoutMap();
}

/** "Left stick" or "Right stick", for one direction of either. */
export function stickOf(binding: Binding): string | null {
  if (!binding.startsWith('Axis')) return null;
  return Number(binding[4]) < 2 ? 'Left stick' : 'Right stick';
}

export function labelOf(binding: Binding): string {
  const stick = stickOf(binding);
  if (stick) return `${stick} ${'←→↑↓'[(Number(binding[4]) % 2) * 2 + Number(binding[5] === '+')]}`;
  if (/^Pad\d+$/.test(binding)) return PAD_BUTTONS.at(Number(binding.slice(3))) ?? binding;
  // On some layouts the digit row types symbols, but its digits are printed on it too.
  const cap = binding.startsWith('Digit') ? undefined : keyCaps.value.get(binding)?.toUpperCase();
  return (
    NAMES[binding] ??
    cap ??
    binding.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}
