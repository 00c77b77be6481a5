import { signal } from '@preact/signals';
import type { Binding } from '#engine/controls';
import { notify } from '../state/notices';
import { isFocused, settings } from '../state/store';
import { directionOf } from './commands';
import { Device } from './device';
import { readPad } from './pad-reading';
import { announcePress } from './presses';

const POLL_MS = { withPads: 16, withNone: 200 };
const REPEAT_MS = { first: 380, later: 110 };

/** A pad outlives its connection, so that a player who holds one gets it back when it returns. */
export class Pad extends Device {
  readonly gamepad = signal<{ id: string; index: number; mapping: string } | null>(null);
  lastId = '';
  /** A seat is waiting for it, so any new pad may take its place. */
  isSeated = false;
  /** Controls that have been seen at rest since they were last let go. Only these may act. */
  private readonly rested = new Set<Binding>();
  private repeat: { binding: Binding; at: number } | null = null;

  constructor() {
    super('pad');
  }

  override letGoOf(binding: Binding): void {
    if (this.strength(binding) > 0) this.rested.delete(binding);
    super.letGoOf(binding);
  }

  take(levels: Map<Binding, number>, isHeard: boolean): void {
    const pressed: Binding[] = [];
    for (const [binding, level] of levels) {
      if (level === 0) this.rested.add(binding);
      else if (!isHeard) this.rested.delete(binding);
      if (this.rested.has(binding) && this.set(binding, level)) pressed.push(binding);
    }
    // A press that changes the screen lets go of the others that came with it.
    for (const binding of pressed) if (this.isDown(binding)) this.press(binding, false);
    const { repeat } = this;
    if (repeat && this.isDown(repeat.binding) && performance.now() > repeat.at) {
      this.press(repeat.binding, true);
    }
  }

  rumble(strength: number): void {
    const index = this.gamepad.value?.index;
    if (index === undefined || !settings.value.rumble) return;
    const actuator = navigator.getGamepads()[index]?.vibrationActuator;
    const effect = { duration: 60 + 180 * strength, strongMagnitude: strength, weakMagnitude: 0.4 };
    // A pad that cannot rumble says so by rejecting.
    actuator?.playEffect('dual-rumble', effect).catch(() => undefined);
  }

  private press(binding: Binding, repeats: boolean): void {
    const wait = repeats ? REPEAT_MS.later : REPEAT_MS.first;
    if (directionOf(binding)) this.repeat = { binding, at: performance.now() + wait };
    announcePress({ binding, device: this, repeats });
  }
}

export const pads = signal<readonly Pad[]>([]);

export function connectedPads(): Pad[] {
  return pads.value.filter((pad) => pad.gamepad.value !== null);
}

/** A pad that is not there yet, for a seat that the next one to connect will take. */
export function expectPad(): Pad {
  const pad = new Pad();
  pads.value = [...pads.value, pad];
  return pad;
}

export function listenToPads(): void {
  setTimeout(listenToPads, connectedPads().length > 0 ? POLL_MS.withPads : POLL_MS.withNone);
  pollPads();
}

export function pollPads(): void {
  const present = [...navigator.getGamepads()].filter(
    (gamepad): gamepad is Gamepad => gamepad?.connected === true,
  );
  const holds = (pad: Pad, { index, id }: Gamepad): boolean =>
    pad.gamepad.value?.index === index && pad.gamepad.value.id === id;
  for (const pad of connectedPads()) {
    if (present.some((gamepad) => holds(pad, gamepad))) continue;
    pad.letGo();
    pad.gamepad.value = null;
  }
  const { deadZone, padLayouts } = settings.value;
  for (const gamepad of present) {
    const known = pads.value.find((pad) => holds(pad, gamepad));
    const layout = Object.hasOwn(padLayouts, layoutKey(gamepad.id))
      ? padLayouts[layoutKey(gamepad.id)]
      : undefined;
    // The press that makes a pad appear was not meant for whatever is on the screen.
    const isHeard = isFocused.value && known !== undefined;
    (known ?? welcome(gamepad, layout !== undefined)).take(
      readPad(gamepad, deadZone, layout),
      isHeard,
    );
  }
}

export function layoutKey(padId: string): string {
  return padId.slice(0, 200);
}

function welcome({ id, index, mapping }: Gamepad, isMapped: boolean): Pad {
  const absent = pads.value.filter((pad) => pad.gamepad.value === null);
  const seated = absent.filter((pad) => pad.isSeated);
  const pad =
    seated.find(({ lastId }) => lastId === id) ?? seated.at(0) ?? absent.at(0) ?? expectPad();
  pad.lastId = id;
  pad.gamepad.value = { id, index, mapping };
  notify(
    mapping === 'standard' || isMapped
      ? 'Gamepad connected.'
      : 'This gamepad has an unknown layout. Map it under Settings, Gamepads.',
  );
  return pad;
}
