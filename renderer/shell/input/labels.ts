import { signal } from '@preact/signals';
import type { Binding } from '#engine/controls';
import type { Device } from './device';
import { lastDevice } from './device';
import { Pad } from './pad';
import { connectedPads } from './pad-list';

const NAMES: Partial<Record<Binding, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  '': 'That key',
  Unidentified: 'That key',
  Mouse0: 'Left click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  Mouse3: 'Mouse back',
  Mouse4: 'Mouse forward',
  WheelUp: 'Wheel up',
  WheelDown: 'Wheel down',
};

export type PadFamily = 'Xbox' | 'PlayStation' | 'Switch';

/** The standard layout goes by place, so its first button is the bottom one whatever it says. */
const PAD_BUTTONS: Record<PadFamily, string[]> = {
  Xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start'],
  PlayStation: [
    'Cross',
    'Circle',
    'Square',
    'Triangle',
    'L1',
    'R1',
    'L2',
    'R2',
    'Share',
    'Options',
  ],
  Switch: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', 'Minus', 'Plus'],
};
const COMMON_PAD_BUTTONS = ['Left stick click', 'Right stick click'].concat(
  ['D-pad ↑', 'D-pad ↓', 'D-pad ←', 'D-pad →'],
  ['Home'],
);

/** By the maker's USB number, or else the model's name. Most other pads copy the Xbox's letters. */
export function familyOf(padId: string): PadFamily {
  if (/Vendor: 057e|Joy-Con|Nintendo/i.test(padId)) return 'Switch';
  return /Vendor: 054c|DualShock|DualSense|PlayStation/i.test(padId) ? 'PlayStation' : 'Xbox';
}

/** That of a device if it is a pad, or else of the pad that is likeliest to be picked up. */
export function familyFor(device: Device | null = lastDevice.value): PadFamily {
  const pad = device instanceof Pad ? device : connectedPads().at(0);
  return familyOf(pad?.place.id ?? '');
}

export function nameOf(device: Device): string {
  if (device instanceof Pad) return `Gamepad ${device.place.index + 1}`;
  return device.kind === 'touch' ? 'Touch' : 'Keyboard';
}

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

export function labelOf(binding: Binding, family = familyFor()): string {
  const stick = stickOf(binding);
  if (stick) return `${stick} ${'←→↑↓'[(Number(binding[4]) % 2) * 2 + Number(binding[5] === '+')]}`;
  if (/^Pad\d+$/.test(binding)) {
    return [...PAD_BUTTONS[family], ...COMMON_PAD_BUTTONS].at(Number(binding.slice(3))) ?? binding;
  }
  // On some layouts the digit row types symbols, but its digits are printed on it too.
  const cap = binding.startsWith('Digit') ? undefined : keyCaps.value.get(binding)?.toUpperCase();
  return (
    NAMES[binding] ??
    cap ??
    binding.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}
