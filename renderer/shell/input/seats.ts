// Who holds which device. A player alone may use them all, and swap at any moment.
import type { Scheme } from '#formats/settings';
import type { Device } from './device';
import { keyboard, lastDevice, touchScreen } from './device';
import { Pad } from './pad';
import { pads } from './pad-list';

export interface Seat {
  /** Null while the seat is empty. */
  device: Device | null;
  scheme: Scheme;
  /** Given to whoever opened the set-up screen. It yields to someone who asks for a seat. */
  isAssumed?: boolean;
}

/** A seat for each player, in order. */
export type Seating = readonly Seat[];

export const EMPTY_SEAT: Seat = { device: null, scheme: 'keys' };
export const ALONE: Seating = [EMPTY_SEAT];

export function seatAt(device: Device): Seat {
  return { device, scheme: device instanceof Pad ? 'pad' : 'keys' };
}

export function allDevices(): Device[] {
  return [keyboard, touchScreen, ...pads.value];
}

export function isAlone(seating: Seating): boolean {
  return seating.length === 1;
}

export function hasLostPad({ device }: Seat): boolean {
  return device instanceof Pad && !device.isConnected.value;
}

/** Has a pad that reconnects go back to its seat. */
export function reservePads(seating: Seating): void {
  for (const pad of pads.peek()) {
    pad.isSeated = !isAlone(seating) && seating.some(({ device }) => device === pad);
  }
}

/** The seat that a player's prompts and rumble are for. */
export function mainSeat(seating: Seating, player: number): Seat {
  return isAlone(seating) ? seatAt(lastDevice.value) : seating[player];
}

/** Everything that moves a player. The touch screen goes with the keyboard unless it has a seat. */
export function sourcesOf(seating: Seating, player: number): Seat[] {
  if (isAlone(seating)) return allDevices().map(seatAt);
  const holderOf = (held: Device): number => seating.findIndex(({ device }) => device === held);
  const alsoHasTouch = holderOf(touchScreen) < 0 && holderOf(keyboard) === player;
  return alsoHasTouch ? [seating[player], seatAt(touchScreen)] : [seating[player]];
}

/** The players who hold a device: several for a shared keyboard, and none for a spare pad. */
export function holdersOf(seating: Seating, held: Device): number[] {
  return [...seating.keys()].filter((player) =>
    sourcesOf(seating, player).some(({ device }) => device === held),
  );
}
