import type { VNode } from 'preact';
import type { Binding } from '#engine/controls';
import type { Command } from '../input/commands';
import { COMMANDS } from '../input/commands';
import type { Device } from '../input/device';
import { lastDevice } from '../input/device';
import { familyFor, labelOf } from '../input/labels';
import { Icon } from './icon';

/** The typeface has none of these, so they are drawn. */
const ARROWS = ['↑', '↓', '←', '→'] as const;
const SHAPES = {
  Cross: 'close',
  Circle: 'circle',
  Square: 'stop',
  Triangle: 'triangle',
} as const;

export function ControlName({ name }: { name: string }): VNode {
  const arrow = ARROWS.find((each) => name.endsWith(each));
  const icon = arrow ?? (name in SHAPES ? SHAPES[name as keyof typeof SHAPES] : undefined);
  if (icon === undefined) return <>{name}</>;
  return (
    <>
      {arrow && name.slice(0, -1)}
      <span class="unseen">{arrow ?? name}</span>
      <Icon name={icon} />
    </>
  );
}

/** A pad's control is drawn as it is on `device`, or else on the pad in hand. */
export function Cap({ binding, device }: { binding: Binding; device?: Device | null }): VNode {
  return (
    <kbd class={/^Pad[0-3]$/.test(binding) ? 'face' : ''}>
      <ControlName name={labelOf(binding, familyFor(device))} />
    </kbd>
  );
}

export function commandBinding(command: Command, { kind }: Device): Binding | undefined {
  if (kind === 'touch') return undefined;
  return COMMANDS[command].find((each) => each.startsWith('Pad') === (kind === 'pad'));
}

/** A command's control on the device in hand, with what it does. A finger needs no prompt. */
export function Prompt({ command, text }: { command: Command; text: string }): VNode | null {
  const binding = commandBinding(command, lastDevice.value);
  if (binding === undefined) return null;
  return (
    <span class="prompt">
      <Cap binding={binding} /> {text}
    </span>
  );
}
