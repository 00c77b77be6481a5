import type { Binding } from '#engine/controls';
import { PAD } from '#engine/controls';
import { directionOf, means } from '../../input/commands';
import type { Press } from '../../input/presses';

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** Scenes and players' games know only keys, so a pad stands in for the arrows, Space and X. */
function keyFor(binding: Binding): string {
  const direction = directionOf(binding);
  if (direction) return ARROWS[direction];
  if (binding === PAD.x) return 'KeyX';
  return binding.startsWith('Pad') && means(binding, 'confirm') ? 'Space' : binding;
}

/** The keys that a live picture has been given. Each lasts for at least a tick, so a tap counts. */
export class HeldKeys {
  private presses: Press[] = [];

  get codes(): Set<string> {
    return new Set(this.presses.map(({ binding }) => keyFor(binding)));
  }

  press(press: Press): void {
    if (!press.repeats) this.presses.push(press);
  }

  endTick(): void {
    this.presses = this.presses.filter(({ device, binding }) => device.isDown(binding));
  }
}
