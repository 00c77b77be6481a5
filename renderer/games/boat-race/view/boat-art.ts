import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { clamp, lerp } from '#engine/maths';
import { paintOf } from '#engine/paint-jobs';
import { TAU, wrapAngle } from '#engine/trig';
import type { Painter } from '#stage/painter';
import { fillPath } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { PAINTS } from '../content/paints';
import { reachOf } from '../rules/hull';
import { pullOn } from '../rules/motion';
import { trimError } from '../rules/skills/power';
import { windAt, windRadians } from '../rules/weather';
import type { Boat, World } from '../rules/world';
import { captainOf, isPlayer, kindOf } from '../rules/world';
import type { BoatLook } from './models/boats';
import { BOAT_LOOKS, paintedLook } from './models/boats';
import { fromAbove, paintModel, paintShadow } from './models/model';
import { paintAwning, paintPennant, paintSails, paintSailShadows, RED_CLOTH } from './models/rig';
import { lit } from './palette';

export const HEADINGS = 64;

export function lookOf(world: World, boat: Boat): BoatLook {
  const [look, job] = [BOAT_LOOKS[kindOf(world, boat).look], paintOf(PAINTS, world, boat.seat)];
  return job ? paintedLook(look)(job) : look;
}

/** Each heading is painted afresh, so that the sun stays put while the boat turns. */
export const hullSprite = memoise(({ model, size }: Pick<BoatLook, 'model' | 'size'>): Sprite => ({
  ...size,
  rotations: HEADINGS,
  oval: true,
  paint(context, _pixelsPerUnit, heading) {
    context.rotate(-heading);
    paintShadow(context, model, fromAbove(heading));
    paintModel(context, model, fromAbove(heading));
  },
}));

/** Takes the nearest baked heading, and turns it by the sliver that is left over. */
export function drawHull(
  painter: Painter,
  art: Sprite,
  at: Point,
  heading: number,
  scale: number,
): void {
  const step = TAU / HEADINGS;
  const sliver = heading - Math.round(heading / step) * step;
  const image = painter.imageOf(art, heading);
  painter.vector((context) => {
    context.translate(at.x, at.y);
    context.rotate(sliver);
    context.scale(scale / painter.pixelsPerUnit, scale / painter.pixelsPerUnit);
    context.drawImage(image, -image.width / 2, -image.height / 2);
  });
}

const clothIn = memoise((colour: string) => [
  lit(colour, -0.35),
  lit(colour, -0.1),
  lit(colour, 0.3),
]);

export function clothOf({ job }: BoatLook, unpainted?: string): string[] {
  const colour = job?.trim ?? unpainted;
  return colour ? clothIn(colour) : RED_CLOTH;
}

/** How a boat's sails are set. They ease across when she tacks, and so does her lean. */
export interface SailSet {
  boom: number;
  heel: number;
  fill: number;
}

export function wantedSailSet(world: World, boat: Boat): SailSet {
  const wind = windAt(world, boat);
  const lee = wrapAngle(wind.radians - boat.heading);
  const pull = pullOn(world, boat, wind.radians);
  const hoist = clamp(0.35 + boat.throttle * 1.6, 0.35, 1);
  // Sheets that are too tight pin the booms in and press her over. Slack ones let the sails flog.
  const error = trimError(world, boat);
  return {
    boom: Math.sign(lee) * Math.max(0.1, lerp(0.85, 0.3, Math.abs(lee) / Math.PI) - error * 1.5),
    heel: clamp(
      Math.sin(lee) * wind.strength * pull * hoist * 0.24 - boat.spin * boat.speed * 1.2,
      -0.5,
      0.5,
    ),
    fill: clamp((pull - 0.45) * 2 - Math.abs(error) * 5, 0, 1) * hoist,
  };
}

/** On a whole pixel, as the camera is, so that the boat being followed does not tremble. */
export function screenPlace({ pixelsPerUnit }: Painter, boat: Boat, blend: number): Point {
  const snap = (value: number): number => Math.round(value * pixelsPerUnit) / pixelsPerUnit;
  return { x: snap(blendX(boat, blend)), y: snap(blendY(boat, blend)) };
}

/** Six boats, or twelve on a split screen, are too many to draw in full. */
export function isDrawnInFull(world: World, boat: Boat): boolean {
  return world.players === 1 && isPlayer(world, boat);
}

export function drawBoat(
  painter: Painter,
  world: World,
  boat: Boat,
  sailSet: SailSet,
  blend: number,
  ticks: number,
): void {
  const at = screenPlace(painter, boat, blend);
  const heading = boat.lastHeading + wrapAngle(boat.heading - boat.lastHeading) * blend;
  const [look, { colour }] = [lookOf(world, boat), captainOf(world, boat)];
  const scale = reachOf(boat) / look.reach;
  const lean = look.hasSails ? sailSet.heel : 0;
  const pose = fromAbove(heading, lean + Math.sin(ticks * 0.05 + boat.seat) * 0.025);
  // The first schooner has her own red sails, and any other wears her captain's colour.
  const isUnderstudy = world.boats.some(({ kind, seat }) => kind === boat.kind && seat < boat.seat);
  const [isRival, isPlain] = [!isPlayer(world, boat), !isDrawnInFull(world, boat)];
  const trim = {
    isPlain,
    ...sailSet,
    cloth: clothOf(look, isUnderstudy ? colour : undefined),
    ticks,
    windRadians: windRadians(world) - heading,
  };
  painter.vector((context) => {
    context.translate(at.x, at.y);
    if (look.hasSails && !isPlain) paintSailShadows(context, pose, trim);
    context.rotate(heading);
    paintBowWave(context, boat, look, ticks);
  });
  if (isRival && scale === 1) painter.blit(hullSprite(look), at.x, at.y, heading);
  else drawHull(painter, hullSprite(look), at, heading, scale);
  painter.vector((context) => {
    context.translate(at.x, at.y);
    context.scale(scale, scale);
    if (look.hasSails) paintSails(context, pose, trim);
    if (isUnderstudy || isRival) paintAwning(context, look, pose, colour);
    paintPennant(context, look, pose, trim, colour);
  });
}

/** It piles up on the side that the boat is sliding towards. */
function paintBowWave(context: Context, boat: Boat, { hulls }: BoatLook, ticks: number): void {
  const { halfKeel, radius } = boat.hull;
  const bow = halfKeel + radius + 1;
  const pace = clamp((boat.speed + boat.burst) / 4, 0, 1.6);
  for (const side of [-1, 1]) {
    const reach =
      1.5 + pace * (6 + Math.sin(ticks * 0.4 + side) * 1.1) + clamp(boat.slip * side, 0, 2) * 5;
    const out = side * (radius + reach);
    const start = side * Math.abs(hulls[0]);
    fillPath(
      context,
      'rgba(255,255,255,0.8)',
      `M${bow + pace * 3} ${start} Q${bow * 0.7} ${out} ${-bow * 0.1} ${out} L${bow * 0.1} ${out - side * reach * 0.6} L${-bow} ${side * (radius + reach * 0.3)} L${-bow} ${side * radius * 0.5} Z`,
    );
  }
}
