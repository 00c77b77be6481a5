import { expect, test } from 'vitest';
import { MAX_CANDLES } from '#formats/limits';
import { candlesFor } from './candles';

test('the cake holds any number of candles, each in a place of its own', () => {
  for (let count = 1; count <= MAX_CANDLES; count++) {
    const candles = candlesFor(count);
    const places = new Set(candles.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`));
    expect(places.size).toBe(count);
    expect(candles.filter(({ x, y }) => !(Math.abs(x) < (y < 0 ? 62 : 96)))).toEqual([]);
  }
});
