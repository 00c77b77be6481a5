// At night and in thick weather, everything that matters carries a light.
import { grown, holds } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { pointAlong } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import { glow, oval } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import { gateNumbered } from '../rules/gates';
import { LANDMARK_SIZES, LANDMARKS } from '../rules/landmarks';
import type { Boat, World } from '../rules/world';
import { courseOf } from '../rules/world';
import { buoysIn } from './buoys';

function lamp(rgb: string, radius: number): Sprite {
  return sprite(radius * 2, radius * 2, (context) => {
    glow(context, rgb, [0, 0, radius, 0.85]);
    oval(context, '#fffbe8', [0, 0, 1 + radius / 16]);
  });
}

const LAMPS = {
  port: lamp('40,255,130', 38),
  starboard: lamp('255,70,50', 38),
  warm: lamp('255,200,100', 30),
  fairy: lamp('255,215,130', 13),
};

export function drawLamp(painter: Painter, kind: keyof typeof LAMPS, { x, y }: Point): void {
  painter.blit(LAMPS[kind], x, y);
}

/** Drawn over the fog: the next two gates, and whatever lies at anchor, dressed from bow to stern. */
export function drawLamps(painter: Painter, world: World, own: Boat, view: Box): void {
  for (const mark of LANDMARKS) {
    const [length] = LANDMARK_SIZES[mark.kind];
    if (mark.kind === 'ledge' || mark.kind === 'islet' || !holds(grown(view, length + 20), mark))
      continue;
    for (let along = -length; along <= length; along += 17) {
      const { x, y } = pointAlong(mark, mark.heading, along);
      drawLamp(painter, 'fairy', {
        x,
        y: y - 6 - Math.cos((along / length) * 1.5) * length * 0.24,
      });
    }
  }
  if (own.finishTicks !== null) return;
  for (const step of [0, 1]) {
    const buoys = buoysIn(world, gateNumbered(courseOf(world), own.splits.length + step));
    buoys.forEach(({ x, y }, side) =>
      drawLamp(painter, side === 0 ? 'port' : 'starboard', { x, y: y - 17 }),
    );
  }
}
