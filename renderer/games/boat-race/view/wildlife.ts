import { forEachCell, grown, holds } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { luckAt } from '#engine/noise';
import { TAU } from '#engine/trig';
import type { Painter } from '#stage/painter';
import { glowSprite, lifeFrames } from '#stage/particles';
import { fillPath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { slender } from '#stage/sprite-making';
import { EGG_ROCK_LIGHT } from './chart/planting';

const FLOCK_SPACING = 640;
const LAMP = glowSprite(34, '255,230,150', 0.9);

function paintGull(context: Context, flap: number, colours: readonly string[]): void {
  const [body, wing, tip] = colours;
  const span = 11.5 + 4.5 * Math.cos(flap * TAU);
  for (const side of [-1, 1]) {
    fillPath(
      context,
      wing,
      `M2 0 Q6 ${side * span * 0.5} -3 ${side * span} Q0 ${side * span * 0.45} -3 0 Z`,
    );
    fillPath(
      context,
      tip,
      `M1.2 ${side * span * 0.75} L-3 ${side * span} L-1.3 ${side * span * 0.68} Z`,
    );
  }
  fillPath(context, body, 'M8 0 Q2 -3.4 -5 -1 L-8 -2 V2 L-5 1 Q2 3.4 8 0');
}

const gullFrames = (colours: readonly string[]): ReturnType<typeof lifeFrames> =>
  lifeFrames(4, (flap) => slender(18, 34, (context) => paintGull(context, flap, colours), 32));
const GULLS = gullFrames(['#ffffff', '#eef3f7', '#2b3440']);
const GULL_SHADOWS = gullFrames(['rgba(6,34,66,0.2)', 'rgba(6,34,66,0.2)', 'transparent']);

export function drawGulls(painter: Painter, view: Box, ticks: number): void {
  forEachCell(grown(view, 160), FLOCK_SPACING, (column, row) => {
    const luck = luckAt(column, row, 81);
    const way = luck < 0.5 ? -1 : 1;
    for (let gull = 0; gull < 1 + luck * 2; gull++) {
      const radius = 90 + gull * 26;
      const angle = way * (ticks * 0.011 - gull * 0.5) + luck * 40;
      const x = (column + luckAt(column, row, 82)) * FLOCK_SPACING + Math.cos(angle) * radius;
      const y = (row + luckAt(column, row, 83)) * FLOCK_SPACING + Math.sin(angle) * radius;
      if (!holds(grown(view, 60), { x, y })) continue;
      const isGliding = Math.sin(ticks * 0.02 + gull * 2 + luck * 9) > 0;
      const frame = isGliding ? 0 : Math.floor(ticks / 6) % GULLS.length;
      painter.blit(GULL_SHADOWS[frame], x + 26, y + 44, angle + (way * TAU) / 4);
      painter.blit(GULLS[frame], x, y, angle + (way * TAU) / 4);
    }
  });
}

export function drawLighthouseBeam(painter: Painter, view: Box, ticks: number): void {
  if (!holds(grown(view, 300), EGG_ROCK_LIGHT)) return;
  const lamp = { x: EGG_ROCK_LIGHT.x, y: EGG_ROCK_LIGHT.y - 39 };
  painter.glowing(() => painter.blit(LAMP, lamp.x, lamp.y));
  painter.vector((context) => {
    context.translate(lamp.x, lamp.y);
    context.rotate(ticks * 0.014);
    for (const reach of [300, 220, 140]) {
      fillPath(
        context,
        'rgba(255,238,170,0.1)',
        `M0 0 L${reach} ${-reach / 9} Q${reach * 1.06} 0 ${reach} ${reach / 9} Z`,
      );
    }
  });
}
