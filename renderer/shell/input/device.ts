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
  /** Held since before this screen. A game feels them, but they do not repeat in a menu. */
  private readonly carried = new Set<Binding>();
  /** Held since they worked a menu. Nothing feels them. */
  private readonly spent = new Set<Binding>();

  constructor(readonly kind: DeviceKind) {}

  /** Returns whether this was a new press. */
  set(binding: Binding, level: number): boolean {
    this.levels.set(binding, level);
    if (level < RELEASE_LEVEL) {
      for (const held of [this.down, this.carried, this.spent]) held.delete(binding);
    }
    if (level < PRESS_LEVEL || this.down.has(binding)) return false;
    this.down.add(binding);
    this.tapped.add(binding);
    return true;
  }

  /** For a control that went down while nobody was listening: it is held, but was not pressed. */
  setUnheard(binding: Binding, level: number): void {
    if (!this.set(binding, level)) return;
    this.tapped.delete(binding);
    this.carried.add(binding);
  }

  isDown(binding: Binding): boolean {
    return this.down.has(binding) && !this.spent.has(binding);
  }

  get hasAnyDown(): boolean {
    return this.down.size > 0;
  }

  /** Whether it is held, and was pressed on this screen. */
  mayRepeat(binding: Binding): boolean {
    return this.isDown(binding) && !this.carried.has(binding);
  }

  strength(binding: Binding): number {
    if (this.spent.has(binding)) return 0;
    const level = this.levels.get(binding) ?? 0;
    return level === 0 && this.tapped.has(binding) ? 1 : level;
  }

  wasPressed(binding: Binding): boolean {
    return this.tapped.has(binding);
  }

  endTick(): void {
    this.tapped.clear();
  }

  /** For a change of screen. */
  carryOver(): void {
    this.tapped.clear();
    for (const binding of this.down) this.carried.add(binding);
  }

  /** If it is held now, it does nothing more until it is pressed again. */
  letGoOf(binding: Binding): void {
    this.tapped.delete(binding);
    if (this.down.has(binding)) this.spent.add(binding);
  }

  letGo(): void {
    for (const binding of this.levels.keys()) this.letGoOf(binding);
  }

  /** Whatever is still held counts again, though it once worked a menu. */
  feelHeld(): void {
    this.spent.clear();
  }

  protected forgetTap(binding: Binding): void {
    this.tapped.delete(binding);
  }

  /** For when releases can no longer be heard. */
  releaseAll(): void {
    for (const binding of this.levels.keys()) this.set(binding, 0);
    this.tapped.clear();
  }
}

/** The mouse counts as part of the keyboard, since one player has both. */
export const keyboard = new Device('keys');
/** Its controls are the game's actions themselves. */
export const touchScreen = new Device('touch');

/** Prompts are labelled for this one. */
export const lastDevice = signal(keyboard);
