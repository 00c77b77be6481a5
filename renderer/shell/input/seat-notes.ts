// Seats as plain text, to be stored with an unfinished run.
import { keyboard } from './device';
import { expectPad, Pad, pads } from './pads';
import type { Seat, Seating } from './seats';

export function noteSeats(seating: Seating): string[] {
  return (seating ?? []).map(({ device, scheme }) =>
    device instanceof Pad ? `pad:${pads.value.indexOf(device)}` : scheme,
  );
}

export function recallSeats(notes: readonly string[]): Seating {
  const [first, second] = notes.map((note): Seat => {
    if (!note.startsWith('pad:')) return { device: keyboard, scheme: note as Seat['scheme'] };
    return { device: pads.value.at(Number(note.slice(4))) ?? expectPad(), scheme: 'pad' };
  });
  return notes.length > 1 ? [first, second] : null;
}
