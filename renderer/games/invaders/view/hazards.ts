import { blendX } from '#engine/body';
import type { Painter } from '#stage/painter';
import { polyline } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { velocityOf } from '../rules/bombs';
import type { Bomb, Hazard, World } from '../rules/world';
import { RED } from './colours';
import type { Moment } from './moment';
import { blendedMiddle } from './moment';
import { ALERT_SPRITE, bombFrames, FLAME_FRAMES } from './sprites';

const INKS = { beam: '255,70,130', bolt: '255,230,120', fire: '255,110,30' };
const DASH = 6;
const FLAME_PITCH = 6;

/** All that can hurt comes last, so that no explosion hides it. */
export function drawDangers(world: World, moment: Moment): void {
  const { painter, blend } = moment;
  for (const hazard of world.hazards) drawHazard(world, hazard, moment);
  for (const bomb of world.bombs) {
    const { x, y } = blendedMiddle(bomb, blend);
    if (bomb.kind === 'meteor') markLanding(world, bomb, painter);
    painter.blit(bombFrames(world.content.bombs.look)(bomb.kind)[(world.tick >> 2) % 2], x, y);
  }
}

function markLanding(world: World, meteor: Bomb, painter: Painter): void {
  const { vx, vy } = velocityOf(world, meteor);
  const { ground } = world.field;
  painter.blit(
    ALERT_SPRITE,
    meteor.x + meteor.width / 2 + (vx * (ground - meteor.y - meteor.height)) / vy,
    ground - 4,
  );
}

function drawHazard(
  { tick, field }: World,
  hazard: Hazard,
  { painter, blend, isCalm }: Moment,
): void {
  const shown = { ...hazard, x: blendX(hazard, blend) };
  const flicker = isCalm ? 0 : tick;
  if (hazard.warningTicks > 0) {
    painter.vector((context) => paintWarning(context, shown, flicker));
    painter.blit(ALERT_SPRITE, shown.x + shown.width / 2, field.cannonTop - 8);
  } else if (hazard.kind === 'fire') {
    for (let along = FLAME_PITCH / 2 - 1; along < hazard.width; along += FLAME_PITCH) {
      const frame = ((flicker >> 3) + Math.floor(along / FLAME_PITCH)) % 2;
      painter.blit(FLAME_FRAMES[frame], shown.x + along, field.ground - 3.5);
      painter.blit(FLAME_FRAMES[1 - frame], shown.x + along, field.ground - 8);
    }
  } else
    painter.vector((context) =>
      (hazard.kind === 'bolt' ? paintBolt : paintBeam)(context, shown, flicker),
    );
}

/** Two dashed edges, and between them a tint that deepens as the moment nears. */
function paintWarning(
  context: Context,
  { kind, x, y, width, height, warningTicks }: Hazard,
  flicker: number,
): void {
  context.fillStyle = `rgba(${INKS[kind]},${0.1 + 0.2 * Math.max(0, 1 - warningTicks / 40)})`;
  context.fillRect(x, y, width, height);
  context.fillStyle = `rgba(${kind === 'bolt' ? INKS.bolt : RED},0.85)`;
  for (let down = (flicker / 2) % DASH; down < height - DASH / 2; down += DASH)
    for (const edge of [x, x + width - 0.75]) context.fillRect(edge, y + down, 0.75, DASH / 2);
}

function paintBeam(context: Context, { x, y, width, height }: Hazard, flicker: number): void {
  const shimmer = 0.5 * Math.sin(flicker);
  for (const [out, ink] of [
    [3, `rgba(${INKS.beam},0.3)`],
    [0.5, `rgb(${INKS.beam})`],
    [shimmer - width * 0.28, '#fff0f6'],
  ] as const) {
    context.fillStyle = ink;
    context.fillRect(x - out, y, width + 2 * out, height);
  }
  context.fillRect(x - 4, y + height - 2, width + 8, 2);
}

function paintBolt(context: Context, { x, y, width, height }: Hazard, flicker: number): void {
  const joints = Array.from({ length: 15 }, (_, joint) => ({
    x: x + (width / 2) * (1 + Math.sin(joint * joint * 1.7 + (flicker >> 2))),
    y: y + (height * joint) / 14,
  }));
  context.fillStyle = `rgba(${INKS.bolt},0.3)`;
  context.fillRect(x, y, width, height);
  polyline(context, `rgba(${INKS.bolt},0.7)`, 5, joints);
  polyline(context, '#fff', 2, joints);
}
