// Who holds which device. A player alone may use them all, and swap at any moment.
import type { Scheme } from '#formats/settings';
import type { Hands } from '#engine/controls';
import type { Point } from '#engine/geometry';
import type { Game } from '#games/game';
import { settings } from '../state/store';
import { canShareKeyboard, slotsOf } from './bindings';
import type { Device } from './device';
import { keyboard, lastDevice, touchScreen } from './device';
import { mouse } from './keys-and-mouse';
import { connectedPads, expectPad, Pad, pads } from './pads';

export interface Seat {
  device: Device;
  scheme: Scheme;
}

/** Null is a player alone. */
export type Seating = readonly [Seat, Seat] | null;

const SHARED_KEYBOARD: Seating = [
  { device: keyboard, scheme: 'shared1' },
  { device: keyboard, scheme: 'shared2' },
];

function seatAt(device: Device): Seat {
  return device instanceof Pad ? { device, scheme: 'pad' } : { device: keyboard, scheme: 'keys' };
}

/** The seating once `joiner` is player 2, or null if that leaves player 1 with nothing. */
export function seatSecondPlayer(game: Game, host: Device, joiner: Device): Seating {
  const [first, second] = [seatAt(host), seatAt(joiner)];
  if (first.device !== second.device) return [first, second];
  if (second.device === keyboard && canShareKeyboard(game)) return SHARED_KEYBOARD;
  const other = [keyboard, ...connectedPads()].find((device) => device !== second.device);
  return other ? [seatAt(other), second] : null;
}

/** For two players who did not come by way of the set-up screen, as when a run is continued. */
export function guessSeating(game: Game): Seating {
  const host = seatAt(lastDevice.value).device;
  const other = connectedPads().find((pad) => pad !== host) ?? keyboard;
  return seatSecondPlayer(game, host, other) ?? [seatAt(keyboard), seatAt(expectPad())];
}

export function holdSeats(seating: Seating): void {
  for (const pad of pads.value)
    pad.isSeated = seating?.some(({ device }) => device === pad) ?? false;
}

/** The seat that a player's prompts and rumble are for. */
export function mainSeat(seating: Seating, player: number): Seat {
  return seating?.[player] ?? seatAt(lastDevice.value);
}

export function allDevices(): Device[] {
  return [keyboard, touchScreen, ...pads.value];
}

export function handsOf(
  game: Game,
  seating: Seating,
  player: number,
  pointer: Point | null,
): Hands {
  const seats = seating ? [seating[player]] : [keyboard, ...pads.value].map(seatAt);
  const hasTouch = player === 0;
  const hasMouse = seats.some(({ scheme }) => scheme === 'keys');
  const most = (action: string, read: (device: Device, binding: string) => number): number => {
    let level = hasTouch ? read(touchScreen, action) : 0;
    for (const { device, scheme } of seats) {
      for (const binding of slotsOf(settings.value.bindings, game, scheme, action)) {
        if (binding !== null) level = Math.max(level, read(device, binding));
      }
    }
    return level;
  };
  const isTouching = hasTouch && lastDevice.value === touchScreen;
  return {
    strength: (action) => most(action, (device, binding) => device.strength(binding)),
    wasPressed: (action) =>
      most(action, (device, binding) => Number(device.wasPressed(binding))) > 0,
    pointer: hasMouse ? pointer : null,
    pointerMoved: hasMouse && mouse.hasMoved,
    device: isTouching ? 'touch' : mainSeat(seating, player).device.kind,
  };
}
