import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from './geometry';
import { Grid } from './grid';

const point = fc.record({
  x: fc.integer({ min: -50, max: 350 }),
  y: fc.integer({ min: -50, max: 250 }),
});

test('it finds all that testing every item finds, once each, on or off the field', () => {
  const grid = new Grid({ width: 300, height: 200 }, 32);
  fc.assert(
    fc.property(
      fc.array(point, { maxLength: 200, size: 'max' }),
      point,
      fc.nat(90),
      (items, at, reach) => {
        grid.fill(items);
        const found = [...grid.found.subarray(0, grid.findNear(at.x, at.y, reach))];
        const isNear = (index) => distance(items[index], at) <= reach;
        expect(found.filter(isNear).sort((a, b) => a - b)).toEqual(
          [...items.keys()].filter(isNear),
        );
      },
    ),
  );
});
