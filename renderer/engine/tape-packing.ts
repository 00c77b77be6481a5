// Hands move smoothly, so the change from one tick to the next is small and mostly zero. A packed
// tape holds each channel's changes in turn, as low bytes and then high bytes, deflated, in base64.
import { packBytes, unpackBytes } from '#formats/packing';
import { Refusal } from '#formats/refusal';
import { CHANNELS } from './input';
import type { TapeData } from './tape';

export function packTape({ players, values }: TapeData): string {
  const lanes = players * CHANNELS.length;
  const ticks = values.length / lanes;
  const bytes = new Uint8Array(values.length * 2);
  for (let lane = 0; lane < lanes; lane++) {
    let last = 0;
    for (let tick = 0; tick < ticks; tick++) {
      const value = values[tick * lanes + lane];
      const folded = foldSign(value - last);
      bytes[lane * 2 * ticks + tick] = folded;
      bytes[(lane * 2 + 1) * ticks + tick] = folded >> 8;
      last = value;
    }
  }
  return packBytes(bytes);
}

export function unpackTape(packed: string, players: number, ticks: number): TapeData {
  const lanes = players * CHANNELS.length;
  const bytes = inflateExactly(packed, lanes * ticks * 2);
  const values = new Int16Array(lanes * ticks);
  for (let lane = 0; lane < lanes; lane++) {
    const { min, max } = CHANNELS[lane % CHANNELS.length];
    let value = 0;
    for (let tick = 0; tick < ticks; tick++) {
      value += unfoldSign(
        bytes[lane * 2 * ticks + tick] | (bytes[(lane * 2 + 1) * ticks + tick] << 8),
      );
      if (value < min || value > max)
        throw new Refusal('The run holds inputs that no controller can give.');
      values[tick * lanes + lane] = value;
    }
  }
  return { players, values };
}

/** 0, -1, 1, -2 become 0, 1, 2, 3, so that a small change of either sign has an empty high byte. */
function foldSign(change: number): number {
  return (change << 1) ^ (change >> 31);
}

function unfoldSign(folded: number): number {
  return (folded >> 1) ^ -(folded & 1);
}

function inflateExactly(packed: string, size: number): Uint8Array {
  const bytes = unpackBytes(packed, size, {
    tooLarge: 'The run unpacks to more inputs than it has ticks.',
    damaged: "The run's packed inputs are damaged.",
  });
  if (bytes.length < size) throw new Refusal('The run has fewer inputs than ticks.');
  return bytes;
}
