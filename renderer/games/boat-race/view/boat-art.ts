import { blendX, blendY } from '#engine/body';
import type { Point, Size } from '#engine/geometry';
import { clamp, lerp } from '#engine/maths';
import { TAU, wrapAngle } from '#engine/trig';
import type { Painter } from '#stage/painter';
import { fillPath } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { HULLS } from '../rules/hull';
import { sailPull } from '../rules/sails';
import type { BoatId } from '../rules/setup';
import { windAt } from '../rules/weather';
import type { Boat, World } from '../rules/world';
import { BOAT_MODELS } from './models/boats';
import { fromAbove, paintModel, paintShadow } from './models/model';
import { paintPennant, paintSails, paintSailShadows, PLAIN_CLOTH, RED_CLOTH } from './models/rig';
import { CAPTAIN_COLOURS } from './palette';

export const HEADINGS = 64;

/** Room for the hull, its height and its shadow, at any heading. */
const SPRITE_SIZES: Record<BoatId, Size> = {
  starfish: { width: 102, height: 58 },
  friendship: { width: 120, height: 88 },
  'margaret-todd': { width: 152, height: 48 },
};

/** Each heading is painted afresh, so that the sun stays put while the boat turns. */
export const hullSprite = memoise((kind: BoatId): Sprite => ({
  ...SPRITE_SIZES[kind],
  rotations: HEADINGS,
  oval: true,
  paint(context, _pixelsPerUnit, heading) {
    context.rotate(-heading);
    paintShadow(context, BOAT_MODELS[kind], fromAbove(heading));
    paintModel(context, BOAT_MODELS[kind], fromAbove(heading));
  },
}));

/** Takes the nearest baked heading, and turns it by the sliver that is left over. */
function drawHull(painter: Painter, kind: BoatId, at: Point, heading: number): void {
  const step = TAU / HEADINGS;
  const sliver = heading - Math.round(heading / step) * step;
  const image = painter.imageOf(hullSprite(kind), heading);
  painter.vector((context) => {
    context.translate(at.x, at.y);
    context.rotate(sliver);
    context.scale(1 / painter.pixelsPerUnit, 1 / painter.pixelsPerUnit);
    context.drawImage(image, -image.width / 2, -image.height / 2);
  });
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
  const pull = sailPull(boat.heading, wind.radians);
  const hoist = 0.35 + 0.65 * Math.max(0, boat.throttle);
  return {
    boom: Math.sign(lee) * lerp(0.85, 0.3, Math.abs(lee) / Math.PI),
    heel: clamp(
      Math.sin(lee) * wind.strength * pull * hoist * 0.24 - boat.spin * boat.speed * 1.2,
      -0.5,
      0.5,
    ),
    fill: clamp((pull - 0.45) * 2, 0, 1) * hoist,
  };
}

/** On a whole pixel, as the camera is, so that the boat being followed does not tremble. */
export function screenPlace({ pixelsPerUnit }: Painter, boat: Boat, blend: number): Point {
  const snap = (value: number): number => Math.round(value * pixelsPerUnit) / pixelsPerUnit;
  return { x: snap(blendX(boat, blend)), y: snap(blendY(boat, blend)) };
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
  const hasSails = boat.kind === 'margaret-todd';
  const pose = fromAbove(
    heading,
    (hasSails ? sailSet.heel : 0) + Math.sin(ticks * 0.05 + boat.seat) * 0.025,
  );
  // A second schooner carries plain sails, so that the two cannot be confused.
  const isUnderstudy = world.boats.some(({ kind, seat }) => kind === boat.kind && seat < boat.seat);
  const trim = {
    ...sailSet,
    cloth: isUnderstudy ? PLAIN_CLOTH : RED_CLOTH,
    ticks,
    windRadians: windAt(world, boat).radians - heading,
  };
  painter.vector((context) => {
    context.translate(at.x, at.y);
    if (hasSails) paintSailShadows(context, pose, trim);
    context.rotate(heading);
    paintBowWave(context, boat, ticks);
  });
  drawHull(painter, boat.kind, at, heading);
  painter.vector((context) => {
    context.translate(at.x, at.y);
    if (hasSails) paintSails(context, pose, trim);
    paintPennant(context, boat.kind, pose, trim, CAPTAIN_COLOURS[boat.captain]);
  });
}

/** It piles up on the side that the boat is sliding towards. */
function paintBowWave(context: Context, boat: Boat, ticks: number): void {
  const { halfKeel, radius } = HULLS[boat.kind];
  const bow = halfKeel + radius + 1;
  const pace = clamp(boat.speed / 4, 0, 1.2);
  for (const side of [-1, 1]) {
    const reach =
      1.5 + pace * (6 + Math.sin(ticks * 0.4 + side) * 1.1) + Math.max(0, boat.slip * side) * 5;
    const out = side * (radius + reach);
    const start = boat.kind === 'friendship' ? side * 11 : 0;
    fillPath(
      context,
      'rgba(255,255,255,0.8)',
      `M${bow + pace * 3} ${start} Q${bow * 0.7} ${out} ${-bow * 0.1} ${out} L${bow * 0.1} ${out - side * reach * 0.6} L${-bow} ${side * (radius + reach * 0.3)} L${-bow} ${side * radius * 0.5} Z`,
    );
  }
}
