import type { Point } from '#engine/geometry';
import { between, seedRandom } from '#engine/random';
import { TAU } from '#engine/trig';
import type { Context, Sprite } from '#stage/sprite';
import { family } from './families';

export const ROCK_RGB = '255,170,110';
const DRAWN_RADII = [10, 18, 30];
const SUN_RADIANS = -2.3;

function ringOf(size: number, corners: number, low: number, high: number, turn: number): Point[] {
  const random = seedRandom(size * 7 + turn * 20 + 3);
  return Array.from({ length: corners }, (_, corner) => {
    const radians = ((corner + turn + between(random, -0.22, 0.22)) * TAU) / corners;
    const reach = DRAWN_RADII[size] * between(random, low, high);
    return { x: Math.cos(radians) * reach, y: Math.sin(radians) * reach };
  });
}

function polygon(points: readonly Point[]): Path2D {
  return new Path2D(`M${points.map(({ x, y }) => `${x} ${y}`).join('L')}Z`);
}

/** A facet is lit by how squarely it faces the sun, which does not turn with the rock. */
function paintFacet(context: Context, corners: Point[], steepness: number, radians: number): void {
  const [x, y] = corners.reduce(([sx, sy], at) => [sx + at.x, sy + at.y], [0, 0]);
  const light = Math.cos(Math.atan2(y, x) + radians - SUN_RADIANS) * steepness;
  const colour = `hsl(${light > 0 ? 24 : 290} ${8 + Math.abs(light) * 16}% ${28 + light * 27}%)`;
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = 0.4;
  context.fill(polygon(corners));
  context.stroke(polygon(corners));
}

function paintRock(context: Context, size: number, radians: number): void {
  const corners = 7 + size * 2;
  const rim = ringOf(size, corners, 0.92, 1.22, 0);
  const crown = ringOf(size, corners, 0.45, 0.78, 0.5);
  context.lineJoin = 'round';
  context.strokeStyle = `rgba(${ROCK_RGB},.16)`;
  context.lineWidth = 5;
  context.stroke(polygon(rim));
  rim.forEach((corner, index) => {
    const next = (index + 1) % corners;
    paintFacet(context, [corner, rim[next], crown[index]], 1, radians);
    paintFacet(context, [crown[index], rim[next], crown[next]], 0.68, radians);
    paintFacet(context, [crown[index], crown[next], { x: 1, y: -2 }], 0.3, radians);
  });
  context.strokeStyle = `rgba(${ROCK_RGB},.75)`;
  context.lineWidth = 0.9;
  context.stroke(polygon(rim));
  if (size > 0)
    paintSeams(context, [rim[0], crown[0], crown[1], { x: 1, y: -2 }, crown[5], rim[6]]);
}

/** Hot cracks mark the rocks that will split. */
function paintSeams(context: Context, along: readonly Point[]): void {
  const seam = new Path2D(`M${along.map(({ x, y }) => `${x} ${y}`).join('L')}`);
  for (const [width, colour] of [
    [4, 'rgba(255,90,20,.3)'],
    [1.6, '#ff7a2a'],
    [0.6, '#ffe9b0'],
  ] as const) {
    context.lineWidth = width;
    context.strokeStyle = colour;
    context.stroke(seam);
  }
}

export const rockSprite = family((size: number, radius: number): Sprite => {
  const side = radius * 2.9;
  return {
    width: side,
    height: side,
    rotations: 64,
    oval: true,
    paint(context, _pixelsPerUnit, radians) {
      context.scale(radius / DRAWN_RADII[size], radius / DRAWN_RADII[size]);
      paintRock(context, size, radians);
    },
  };
});
