// Taking, leaving and swapping seats. The number of seats never changes.
import { SHARED_SCHEMES } from './bindings';
import type { Device } from './device';
import { keyboard } from './device';
import type { Seating } from './seats';
import { EMPTY_SEAT, hasLostPad, seatAt } from './seats';

/** Whoever opened the screen has the first seat. */
export function openSeating(seats: number, opener: Device): Seating {
  return Array.from({ length: seats }, (_, seat) =>
    seat === 0 ? { ...seatAt(opener), isAssumed: true } : EMPTY_SEAT,
  );
}

/** Null if there is no seat for that device, or none for one more player at it. */
export function join(seating: Seating, device: Device, sharesKeys: boolean): Seating | null {
  const atDevice = seating.filter((seat) => seat.device === device).length;
  const room = device === keyboard && sharesKeys ? SHARED_SCHEMES.length : 1;
  const free = seating.find((seat) => seat.device === null) ?? seating.find(hasLostPad);
  const yielding = seating.find((seat) => seat.isAssumed && seat.device !== device);
  if (atDevice >= room || !(free ?? yielding)) return null;
  // When an assumed seat yields, the players are numbered in the order that they asked.
  const joined = free
    ? seating.with(seating.indexOf(free), seatAt(device))
    : [...seating.filter((seat) => seat !== yielding), seatAt(device)];
  return device === keyboard ? divideKeyboard(joined) : joined;
}

export function leave(seating: Seating, player: number): Seating {
  return divideKeyboard(seating.with(player, EMPTY_SEAT));
}

/**
 * The join button takes a seat, and pressed again leaves it. `pressers` made the press together,
 * and so may be one pad shown twice: they count as one person.
 */
export function pressJoin(
  seating: Seating,
  pressers: readonly Device[],
  sharesKeys: boolean,
): Seating | null {
  const own = seating.findLastIndex(({ device }) => pressers.some((each) => each === device));
  if (own < 0) return join(seating, pressers[0], sharesKeys);
  const seat = seating[own];
  return (
    join(seating, seat.device as Device, sharesKeys) ??
    (seat.isAssumed ? seating.with(own, { ...seat, isAssumed: false }) : leave(seating, own))
  );
}

/** Each player moves one seat along. */
export function swap(seating: Seating): Seating {
  return [...seating.slice(1), seating[0]];
}

export function takenSeats(seating: Seating): Seating {
  return seating.filter(({ device }) => device !== null);
}

/** Before a run, the players are numbered without gaps. */
export function closeGaps(seating: Seating): Seating {
  const taken = takenSeats(seating);
  return seating.map((_, seat) => taken.at(seat) ?? EMPTY_SEAT);
}

/** Whether a join or a leaving makes the second player the first, once the gaps are closed. */
export function promotesSecond(before: Seating, after: Seating): boolean {
  const second = before.at(1)?.device;
  const hasLeft = after[0].device !== before[0].device;
  return Boolean(second) && hasLeft && takenSeats(after).at(0)?.device === second;
}

function divideKeyboard(seating: Seating): Seating {
  const typists = seating.filter(({ device }) => device === keyboard);
  return seating.map((seat) => {
    if (!typists.includes(seat)) return seat;
    return { ...seat, scheme: typists.length > 1 ? SHARED_SCHEMES[typists.indexOf(seat)] : 'keys' };
  });
}
