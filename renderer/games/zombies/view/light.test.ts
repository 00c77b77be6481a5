import { expect, test } from 'vitest';
import { arenaOf } from '../rules/arena';
import { outlineOf } from './light';

test('a wall stops the beam, which goes on past its ends', () => {
  const arena = arenaOf({
    plan: `
      ..........
      ..........
      P..#......
      ..........
      ..........`,
  });
  const ends = outlineOf(arena, { x: 20, y: 100, radians: 0, halfRadians: 0.5, range: 300 });
  const isShaded = ({ x, y }) => Math.abs(y - 100) / (x - 20) < 20 / 100;
  expect(Math.max(...ends.filter(isShaded).map(({ x }) => x))).toBeLessThan(130);
  expect(ends.filter((end) => !isShaded(end) && end.x > 300).length).toBeGreaterThanOrEqual(2);
});
