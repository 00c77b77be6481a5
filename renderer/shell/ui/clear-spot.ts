import type { Point, Size } from '#engine/geometry';

type Rectangle = Point & Size;

interface Search {
  size: Size;
  room: Size;
  /** Never to be covered. */
  controls: readonly Rectangle[];
  /** To be covered as little as may be. */
  reading: readonly Rectangle[];
  /** Kept for as long as it is clear, so that nothing hops about. */
  current?: Point;
}

const MARGIN = 8;
const ROWS = 24;
const COLUMNS = [0.5, 0.25, 0.75, 0, 1];

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Where a box covers no control, as near the bottom or the top as it can be. */
export function clearestSpot({ size, room, controls, reading, current }: Search): Point | null {
  const covered = (spot: Point, boxes: readonly Rectangle[]): number => {
    const box = { x: spot.x, y: spot.y, width: size.width, height: size.height };
    return boxes.reduce((sum, other) => sum + overlap(box, other), 0);
  };
  if (current && covered(current, controls) === 0) return current;
  const rows = Array.from({ length: ROWS + 1 }, (_, row) => 1 - row / ROWS).sort(
    (a, b) => Math.abs(b - 0.5) - Math.abs(a - 0.5),
  );
  const clear = rows
    .flatMap((down) =>
      COLUMNS.map((across) => ({
        x: Math.round(MARGIN + across * (room.width - size.width - 2 * MARGIN)),
        y: Math.round(MARGIN + down * (room.height - size.height - 2 * MARGIN)),
      })),
    )
    .filter((spot) => covered(spot, controls) === 0);
  const costs = clear.map((spot) => covered(spot, reading));
  return clear.at(costs.indexOf(Math.min(...costs))) ?? null;
}
