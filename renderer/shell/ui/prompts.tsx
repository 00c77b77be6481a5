import type { VNode } from 'preact';
import type { Binding } from '#engine/controls';
import type { Command } from '../input/commands';
import { COMMANDS } from '../input/commands';
import { lastDevice } from '../input/device';
import { labelOf } from '../input/labels';
import { Icon } from './icon';

/** A control's name, with any arrow drawn: the typeface has none. */
export function ControlName({ name }: { name: string }): VNode {
  const arrow = (['↑', '↓', '←', '→'] as const).find((each) => name.endsWith(each));
  if (arrow === undefined) return <>{name}</>;
  return (
    <>
      {name.slice(0, -1)}
      <span class="unseen">{arrow}</span>
      <Icon name={arrow} />
    </>
  );
}

export function Cap({ binding }: { binding: Binding }): VNode {
  return (
    <kbd class={/^Pad[0-3]$/.test(binding) ? 'face' : ''}>
      <ControlName name={labelOf(binding)} />
    </kbd>
  );
}

/** A command's control on the device in hand, with what it does. A finger needs no prompt. */
export function Prompt({ command, text }: { command: Command; text: string }): VNode | null {
  const { kind } = lastDevice.value;
  const binding = COMMANDS[command].find((each) => each.startsWith('Pad') === (kind === 'pad'));
  if (kind === 'touch' || binding === undefined) return null;
  return (
    <span class="prompt">
      <Cap binding={binding} /> {text}
    </span>
  );
}
