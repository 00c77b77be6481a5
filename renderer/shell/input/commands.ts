// The shell's own controls. They cannot be rebound, so no binding can lock a player out.
import type { Binding } from '#engine/controls';
import { PAD } from '#engine/controls';

export const COMMANDS = {
  pause: ['Escape', 'KeyP', PAD.start],
  xray: ['Tab', PAD.select],
  mute: ['KeyM'],
  freeze: ['Comma', 'Pad10'],
  step: ['Period', 'Pad11'],
  confirm: ['Enter', 'NumpadEnter', 'Space', PAD.a],
  back: ['Escape', 'Backspace', PAD.b, 'Mouse3'],
  join: ['KeyJ', PAD.x],
  swap: ['KeyK', PAD.y],
  up: ['ArrowUp', PAD.up, PAD.leftStickUp],
  down: ['ArrowDown', PAD.down, PAD.leftStickDown],
  left: ['ArrowLeft', PAD.left, PAD.leftStickLeft],
  right: ['ArrowRight', PAD.right, PAD.leftStickRight],
} satisfies Record<string, Binding[]>;

export type Command = keyof typeof COMMANDS;

const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function means(binding: Binding, command: Command): boolean {
  return COMMANDS[command].includes(binding);
}

export function directionOf(binding: Binding): Direction | undefined {
  return DIRECTIONS.find((direction) => means(binding, direction));
}

/** They set something off in a menu, and may be moves in a game as well. */
export const MENU_BUTTONS: readonly Binding[] = (['confirm', 'back', 'join', 'swap'] as const)
  .flatMap((command) => COMMANDS[command])
  .filter((binding) => !means(binding, 'pause'))
  .concat('Mouse0');

/** Why no game can have a control, as the end of a sentence that begins with its name. */
export function reservedFor(binding: Binding): string | null {
  if (means(binding, 'pause')) return 'pauses';
  if (means(binding, 'xray')) return 'turns on the X-ray';
  if (means(binding, 'mute')) return 'mutes';
  if (means(binding, 'freeze')) return 'freezes time under the X-ray';
  if (means(binding, 'step')) return 'steps time under the X-ray';
  if (binding === 'F11') return 'switches fullscreen';
  if (binding === 'CapsLock') return 'stays down on a Mac';
  if (/^(Unidentified)?$/.test(binding)) return 'cannot be told from other keys';
  const isSystems = /^(Alt|Meta|Control|PrintScreen|Pad16)/.test(binding);
  return isSystems ? 'belongs to the system’s shortcuts' : null;
}

/** What a player should know about a control that they may bind, but that no game should. */
export function cautionFor(binding: Binding): string | null {
  return binding.startsWith('Shift') ? 'Five taps of Shift open Sticky Keys on Windows.' : null;
}
