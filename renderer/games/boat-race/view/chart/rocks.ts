import { grown, holds } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { boxesTouch } from '#engine/geometry';
import { luckAt } from '#engine/noise';
import { shape, strokeWith, trace } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { Polygon } from '../../rules/shore';
import { shore } from '../../rules/shore';

interface ShorePoint extends Point {
  /** One unit long, pointing out to sea. */
  out: Point;
  index: number;
}

const GRANITE = ['#e9b7a0', '#dea48e', '#f3cbb2', '#cf9483'];

const shorePoints = memoise(({ ring }: Polygon): ShorePoint[] =>
  ring.map(({ x, y }, index) => {
    const [before, after] = [
      ring[(index + ring.length - 2) % ring.length],
      ring[(index + 2) % ring.length],
    ];
    const length = Math.hypot(after.x - before.x, after.y - before.y);
    return {
      x,
      y,
      index,
      out: { x: (after.y - before.y) / length, y: (before.x - after.x) / length },
    };
  }),
);

export function rockIn(box: Box): Polygon[] {
  return shore().polygons.filter(({ bounds, isRock }) => isRock && boxesTouch(bounds, box));
}

/** The unbroken stretches of rocky shore that lie in a box. */
export function shoreRuns(box: Box): ShorePoint[][] {
  return rockIn(box).flatMap((polygon) => {
    const points = shorePoints(polygon);
    const runs: ShorePoint[][] = [[]];
    for (let index = 0; index <= points.length; index++) {
      const [point, run] = [points[index % points.length], runs[runs.length - 1]];
      if (holds(box, point)) run.push(point);
      else if (run.length > 0) runs.push([]);
    }
    return runs.filter((run) => run.length > 1);
  });
}

export function offshore({ x, y, out }: ShorePoint, reach: number): Point {
  return { x: x + out.x * reach, y: y + out.y * reach };
}

/** Foam, a dark line of rockweed, then pink granite broken into blocks. */
export function paintRocks(context: Context, box: Box): void {
  const runs = shoreRuns(grown(box, 40));
  const strokeShore = (colour: string, width: number, shift = 0): void => {
    context.beginPath();
    for (const run of runs)
      trace(
        context,
        run.map(({ x, y }) => ({ x: x + shift, y: y + shift })),
      );
    strokeWith(context, colour, width);
  };
  context.lineJoin = 'round';
  strokeShore('rgba(10,70,100,0.16)', 14, 8);
  strokeShore('rgba(255,255,255,0.85)', 8);
  for (const { ring } of rockIn(box)) shape(context, GRANITE[1], ring);
  strokeShore('#5e4a35', 3.5);
  const blocks = runs.flat().flatMap((point) => [blockAt(point, 0), blockAt(point, 1)]);
  const seen = blocks.filter((block) => holds(grown(box, 16), block));
  for (const block of seen.sort((a, b) => a.y - b.y)) paintBlock(context, block);
}

interface Block extends Point {
  size: number;
  seed: number;
}

function blockAt(point: ShorePoint, tier: number): Block {
  const seed = Math.floor(point.x * 7 + point.y * 13) + tier;
  const size = 6 + luckAt(seed, 0, 31) * 5;
  return { ...offshore(point, -size * 0.8 - tier * 11), size, seed };
}

function paintBlock(context: Context, { x, y, size, seed }: Block): void {
  const corners = [0, 1, 2, 3, 4].map((corner) => {
    const angle = (corner + luckAt(seed, corner, 32) * 0.7) * 1.257;
    return { x: x + Math.cos(angle) * size * 1.1, y: y + Math.sin(angle) * size * 0.85 };
  });
  const height = 2 + luckAt(seed, 0, 33) * 3;
  shape(context, '#93605a', corners);
  const top = corners.map((corner) => ({ x: corner.x - 0.8, y: corner.y - height }));
  shape(context, GRANITE[seed & 3], top);
}
