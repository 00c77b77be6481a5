// What the pictures on cards are made of.
import type { Size } from '#engine/geometry';
import { pointAlong } from '#engine/vectors';
import { glowSprite } from '#stage/particles';
import type { Context } from '#stage/sprite';
import { contextOf } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { ARCADE } from '../../content/modes';
import { byId } from '../../rules/schema/index';
import type { ShipRecord } from '../../rules/schema/ships';
import { FIELD } from '../../rules/world';
import { rgbOf } from '../art/colours';
import { enemySprite } from '../art/enemies';
import { shipSprite } from '../art/ships';
import { boltSprite, flameSprite } from '../art/weapons';
import { paintBackdrop } from '../sky/backdrop';
import { sightOf } from '../sky/landmarks';
import type { Sky } from '../sky/sky';
import { tintOf } from '../sky/sky';
import { STAR_LAYERS, starsOf } from '../sky/stars';

type Pose = [x: number, y: number, scale: number, radians: number];

export const [STRIKER] = ARCADE.ships;

/** `sight` moves the landmark, in the field's units. */
export function paintSpace(context: Context, sky: Sky, { width }: Size, sight?: number[]): void {
  context.save();
  context.scale(width / FIELD.width, width / FIELD.width);
  paintBackdrop(context, sky.scene, tintOf(sky));
  const { sprite, x, y } = sightOf(sky.scene, sky.look?.landmark);
  // Painted apart, since a landmark may cut holes in itself.
  const [across, down, scale] = sight ?? [x, y, 1];
  const zoom = Math.max(0.1, context.getTransform().a * scale);
  const apart = new OffscreenCanvas(sprite.width * zoom, sprite.height * zoom);
  stamp(contextOf(apart, false), sprite, [apart.width / 2, apart.height / 2, zoom]);
  const [wide, high] = [sprite.width * scale, sprite.height * scale];
  context.drawImage(apart, across - wide / 2, down - high / 2, wide, high);
  for (const star of starsOf(STAR_LAYERS[1])) stamp(context, star.sprite, [star.x, star.y, 1.5]);
  context.restore();
}

export function paintShip(
  context: Context,
  ship: ShipRecord,
  [x, y, scale, radians]: Pose,
  volleys = 2,
): void {
  const { art, thrust, bullet } = ship.look;
  const flame = pointAlong({ x, y }, radians, -24 * scale);
  stamp(context, glowSprite(44, rgbOf(thrust), 0.4), [x, y, scale]);
  stamp(context, flameSprite(thrust), [flame.x, flame.y, scale, radians]);
  for (let volley = 1; volley <= volleys; volley++) {
    for (const side of [-1, 0, 1]) {
      const heading = radians + side * ARCADE.volley.spreadRadians;
      const at = pointAlong({ x, y }, heading, 14 * scale + volley * 46);
      stamp(context, boltSprite(art, bullet, 1, 1, ''), [
        at.x,
        at.y,
        Math.min(1.2, scale),
        heading,
      ]);
    }
  }
  stamp(context, shipSprite(ship), [x, y, scale, radians]);
}

export function paintFoes(context: Context, id: string, radians: number, places: number[][]): void {
  const sprite = enemySprite(byId(ARCADE.enemies, id));
  for (const [x, y, scale = 0.85] of places) stamp(context, sprite, [x, y, scale, radians]);
}
