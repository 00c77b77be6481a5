import { signal } from '@preact/signals';
import type { Binding } from '#engine/controls';
import { directionOf } from './commands';
import { Device } from './device';
import { announcePress } from './presses';

const REPEAT_MS = { first: 380, later: 110 };
/** Steam Input and DS4Windows show one pad twice, and the copy trails it by no more than this. */
export const ECHO_MS = 80;
const FACE_BUTTONS = ['Pad0', 'Pad1', 'Pad2', 'Pad3'];

/** As the system reports it. Pads of one model share an `id`, and an `index` is reused. */
export interface PadPlace {
  id: string;
  index: number;
}

/** A pad outlives its connection, so that a player who holds one gets it back when it returns. */
export class Pad extends Device {
  readonly isConnected = signal(false);
  /** One of several players holds it. */
  isSeated = false;
  private readonly pressedAt = new Map<Binding, number>();
  private repeat: { binding: Binding; at: number } | null = null;

  /** `place` is where it is, or was last. */
  constructor(public place: PadPlace) {
    super('pad');
  }

  /** Takes in one reading, and announces its presses. */
  take(levels: Map<Binding, number>, now: number, others: readonly Pad[]): void {
    const pressed = [...levels].filter(([binding, level]) => this.set(binding, level));
    for (const [binding] of pressed) {
      // A press that changes the screen silences the others that came with it.
      if (!this.mayRepeat(binding)) continue;
      if (others.some((other) => other.hasJustPressed(binding, now))) this.echo(binding);
      else this.press(binding, now, false);
    }
    const { repeat } = this;
    if (repeat && !this.mayRepeat(repeat.binding)) this.repeat = null;
    else if (repeat && now > repeat.at) this.press(repeat.binding, now, true);
    for (const [binding, level] of levels) if (level === 0) this.pressedAt.delete(binding);
  }

  /** A copy may have its face buttons in another order. */
  private hasJustPressed(binding: Binding, now: number): boolean {
    const alike = FACE_BUTTONS.includes(binding) ? FACE_BUTTONS : [binding];
    return alike.some((each) => now - (this.pressedAt.get(each) ?? -Infinity) < ECHO_MS);
  }

  private echo(binding: Binding): void {
    // A player alone is heard on every pad, and would change weapon twice.
    if (!this.isSeated) this.forgetTap(binding);
    announcePress({ binding, device: this, repeats: false, isEcho: true });
  }

  private press(binding: Binding, now: number, repeats: boolean): void {
    if (!repeats) this.pressedAt.set(binding, now);
    if (directionOf(binding)) {
      this.repeat = { binding, at: now + (repeats ? REPEAT_MS.later : REPEAT_MS.first) };
    }
    announcePress({ binding, device: this, repeats });
  }
}
