import { signal } from '@preact/signals';
import type { Binding, DeviceKind } from '#engine/controls';

/** An analogue control counts as pressed above the first, and as let go below the second. */
const PRESS_LEVEL = 0.5;
const RELEASE_LEVEL = 0.3;

/** How far each control of one keyboard, pad or touch screen is pushed. */
export class Device {
  private readonly levels = new Map<Binding, number>();
  private readonly down = new Set<Binding>();
  /** Pressed since the last tick, so that a tap between two ticks still counts. */
  private readonly tapped = new Set<Binding>();

  constructor(readonly kind: DeviceKind) {}

  /** Returns whether this was a new press. */
  set(binding: Binding, level: number): boolean {
    this.levels.set(binding, level);
    if (level < RELEASE_LEVEL) this.down.delete(binding);
    if (level < PRESS_LEVEL || this.down.has(binding)) return false;
    this.down.add(binding);
    this.tapped.add(binding);
    return true;
  }

  isDown(binding: Binding): boolean {
    return this.down.has(binding);
  }

  strength(binding: Binding): number {
    const level = this.levels.get(binding) ?? 0;
    return level === 0 && this.tapped.has(binding) ? 1 : level;
  }

  wasPressed(binding: Binding): boolean {
    return this.tapped.has(binding);
  }

  endTick(): void {
    this.tapped.clear();
  }

  /** If it is held now, it does nothing more until it is pressed again. */
  letGoOf(binding: Binding): void {
    this.levels.delete(binding);
    this.down.delete(binding);
    this.tapped.delete(binding);
  }

  letGo(): void {
    for (const binding of [...this.levels.keys()]) this.letGoOf(binding);
  }
}

/** The mouse counts as part of the keyboard, since one player has both. */
export const keyboard = new Device('keys');
/** Its controls are the game's actions themselves. */
export const touchScreen = new Device('touch');

/** Prompts are labelled for this one. */
export const lastDevice = signal(keyboard);
