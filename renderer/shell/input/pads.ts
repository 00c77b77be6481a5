// Polls the system's gamepads.
import { notify } from '../state/notices';
import { isFocused, settings } from '../state/store';
import type { Pad, PadPlace } from './pad';
import { connectedPads, connectPads } from './pad-list';
import type { PadLayout } from './pad-reading';
import { readPad } from './pad-reading';

const POLL_MS = { withPads: 16, withNone: 200 };

export function listenToPads(): void {
  setTimeout(listenToPads, connectedPads().length > 0 ? POLL_MS.withPads : POLL_MS.withNone);
  pollPads();
}

export function pollPads(): void {
  const present = [...navigator.getGamepads()].filter(
    (gamepad): gamepad is Gamepad => gamepad?.connected === true,
  );
  const arrivals = connectPads(present);
  // Of a pad that is shown twice, the one with a seat should be the one that is heard.
  const all = connectedPads().sort((a, b) => Number(b.isSeated) - Number(a.isSeated));
  for (const pad of all) {
    const gamepad = present.find(({ index }) => index === pad.place.index) as Gamepad;
    const layout = layoutOf(gamepad.id);
    const levels = readPad(gamepad, settings.value.deadZone, layout);
    const isNew = arrivals.includes(pad);
    if (isFocused.value && !isNew) {
      const others = all.filter((other) => other !== pad);
      pad.take(levels, performance.now(), others);
    } else for (const [binding, level] of levels) pad.setUnheard(binding, level);
    if (isNew) welcome(pad, gamepad.mapping === 'standard' || layout !== undefined);
  }
}

function welcome(pad: Pad, isUnderstood: boolean): void {
  // The press that makes a pad appear was not meant for whatever is on the screen.
  pad.letGo();
  notify(
    isUnderstood
      ? 'Gamepad connected.'
      : 'This gamepad has an unknown layout. Map it under Settings, Gamepads.',
  );
}

export function gamepadAt({ id, index }: PadPlace): Gamepad | undefined {
  return (
    navigator.getGamepads().find((each) => each?.index === index && each.id === id) ?? undefined
  );
}

export function layoutKey(padId: string): string {
  return padId.slice(0, 200);
}

/** The player's own mapping for a model of pad, if they have made one. */
export function layoutOf(padId: string): PadLayout | undefined {
  const { padLayouts } = settings.value;
  return Object.hasOwn(padLayouts, layoutKey(padId)) ? padLayouts[layoutKey(padId)] : undefined;
}

export function rumble(pad: Pad, strength: number): void {
  if (!pad.isConnected.peek() || !settings.peek().rumble) return;
  const actuator = gamepadAt(pad.place)?.vibrationActuator as GamepadHapticActuator | null;
  const effect = { duration: 60 + 180 * strength, strongMagnitude: strength, weakMagnitude: 0.4 };
  // A pad that cannot rumble says so by rejecting.
  actuator?.playEffect('dual-rumble', effect).catch(() => undefined);
}
