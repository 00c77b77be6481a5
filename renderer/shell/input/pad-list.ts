// Every pad that has been seen, and which of them a newly connected one is.
import { signal } from '@preact/signals';
import type { PadPlace } from './pad';
import { Pad } from './pad';

export const pads = signal<readonly Pad[]>([]);

export function connectedPads(): Pad[] {
  return pads.value.filter((pad) => pad.isConnected.value);
}

/** It stays unconnected until one of its model turns up. */
export function addPad(place: PadPlace): Pad {
  const pad = new Pad(place);
  pads.value = [...pads.value, pad];
  return pad;
}

/**
 * Pairs each place with a different pad of its model, or with none. Those whose index is the same
 * pair first, so that one pad's new index cannot make two of one model change hands.
 */
export function matchPads(places: readonly PadPlace[], among: readonly Pad[]): (Pad | undefined)[] {
  const free = new Set(among);
  const claim = (fits: (place: PadPlace) => boolean): Pad | undefined => {
    const pad = [...free].find(({ place }) => fits(place));
    if (pad) free.delete(pad);
    return pad;
  };
  return places
    .map(({ id, index }) => claim((place) => place.id === id && place.index === index))
    .map((pad, at) => pad ?? claim((place) => place.id === places[at].id));
}

/** Brings the list in line with what the system reports. Returns the pads that have just come. */
export function connectPads(present: readonly PadPlace[]): Pad[] {
  const isAt = ({ place }: Pad, { id, index }: PadPlace): boolean =>
    place.id === id && place.index === index;
  for (const pad of connectedPads()) {
    if (present.some((place) => isAt(pad, place))) continue;
    pad.releaseAll();
    pad.isConnected.value = false;
  }
  const arrivals = present.filter((place) => !connectedPads().some((pad) => isAt(pad, place)));
  if (arrivals.length === 0) return [];
  const absent = pads.value.filter((pad) => !pad.isConnected.value);
  const awaited = matchPads(
    arrivals,
    absent.filter((pad) => pad.isSeated),
  );
  const known = matchPads(
    arrivals,
    absent.filter((pad) => !pad.isSeated),
  );
  return arrivals.map(({ id, index }, at) => {
    const pad = awaited[at] ?? known[at] ?? addPad({ id, index });
    pad.place = { id, index };
    pad.isConnected.value = true;
    return pad;
  });
}
