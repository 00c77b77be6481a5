// Seats as plain text, to be stored with an unfinished run: `keys`, `shared2` or `pad:1:Its name`.
import { SHARED_SCHEMES } from './bindings';
import { keyboard, touchScreen } from './device';
import type { PadPlace } from './pad';
import { Pad } from './pad';
import { addPad, connectedPads, matchPads, pads } from './pad-list';
import type { Seat, Seating } from './seats';
import { EMPTY_SEAT, seatAt } from './seats';

const MAX_NOTE_LENGTH = 200;

export function noteSeats(seating: Seating): string[] {
  return seating.map(({ device, scheme }) => {
    if (device instanceof Pad) return noteOf(device.place).slice(0, MAX_NOTE_LENGTH);
    return device === keyboard ? scheme : (device?.kind ?? 'empty');
  });
}

function noteOf({ id, index }: PadPlace): string {
  return `pad:${index}:${id}`;
}

/** A seat whose pad is away waits for it, and one with no note is empty. */
export function recallSeats(notes: readonly string[], players: number): Seating {
  const own = Array.from({ length: players }, (_, seat) => notes.at(seat) ?? '');
  if (players === 1) return [EMPTY_SEAT];
  const places = own.map(placeIn);
  const wanted = places.filter((place) => place !== null);
  const found = matchPads(wanted, connectedPads());
  return places.map((place, seat) =>
    place ? seatAt(found[wanted.indexOf(place)] ?? addPad(place)) : seatIn(own[seat]),
  );
}

function placeIn(note: string): PadPlace | null {
  const parts = /^pad:(\d+):(.*)$/s.exec(note);
  if (!parts) return null;
  const [, index, id] = parts;
  // A very long name was cut short.
  const isCut = note.length === MAX_NOTE_LENGTH;
  const named = pads.value.find(({ place }) => isCut && place.id.startsWith(id));
  return { id: named?.place.id ?? id, index: Number(index) };
}

function seatIn(note: string): Seat {
  const scheme = (['keys', ...SHARED_SCHEMES] as const).find((each) => each === note);
  if (scheme) return { device: keyboard, scheme };
  return note === touchScreen.kind ? seatAt(touchScreen) : EMPTY_SEAT;
}
