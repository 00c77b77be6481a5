import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator as plain data, so that cloning a game's state clones its luck. */
export interface Random {
  words: readonly number[];
}

const GOLDEN_RATIO_32 = 0x9e3779b9;
const WORD_VALUES = 0x1_0000_0000;

/** Spreads each bit over the whole word. Unmixed, seeds 1 and 2 would begin almost alike. */
export function mixBits(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function seedRandom(seed: number): Random {
  return { words: [1, 2, 3, 4].map((place) => mixBits(seed + Math.imul(place, GOLDEN_RATIO_32))) };
}

/** From 0 up to, but never reaching, 1. */
export function fraction(random: Random): number {
  const generator = xoroshiro128plusFromState(random.words);
  const word = generator.next();
  random.words = generator.getState();
  return (word >>> 0) / WORD_VALUES;
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * fraction(random);
}

/** Both ends can come up. */
export function wholeBetween(random: Random, low: number, high: number): number {
  return low + Math.floor(fraction(random) * (high - low + 1));
}

export function chance(random: Random, probability: number): boolean {
  return fraction(random) < probability;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[wholeBetween(random, 0, items.length - 1)];
}
