import type { PaintJob } from '#engine/paint-jobs';
import { paintOf } from '#engine/paint-jobs';
import type { Sprite } from '#stage/sprite';
import { PAINTS } from '../../content/paints';
import type { ModArt, ShipArt } from '../../rules/schema/looks';
import type { ModRecord } from '../../rules/schema/mods';
import type { ShipRecord } from '../../rules/schema/ships';
import type { Ship, World } from '../../rules/world';
import { rgbOf } from './colours';
import { family } from './families';
import { FITTINGS } from './fittings';
import type { Design } from './neon';
import { craftSprite, orb, paintCraft } from './neon';

const SHIP_DESIGNS: Record<ShipArt, Design> = {
  striker: {
    reach: 24,
    parts: [
      ['glass', 'M9 3 L-8 16 L-14 16 L-10 8 L-13 3Z'],
      ['metal', 'M6 16.5 L-8 14.6 L-16 16.5 L-8 18.4Z'],
      ['metal', 'M-2 5 L-8 9.5 L-17 8.5 L-17 4Z'],
      ['metal', 'M24 0 L12 3.6 L-3 5.8 L-12 4.6 L-15 0'],
      ['lamp', 'M13 0 Q8 3.4 1 2.6 L-2 0'],
      ['tube', 'M-5 0 L-11 0'],
    ],
  },
  shadow: {
    reach: 24,
    parts: [
      ['glass', 'M6 2 Q-3 9 15 18 Q-9 21 -16 9 L-9 3Z'],
      ['metal', 'M15 18 Q-9 21 -16 9 Q-7 17 15 18Z'],
      ['metal', 'M-6 2 L-21 7 L-14 1Z'],
      ['metal', 'M19 0 L3 5.6 L-9 4 L-18 0'],
      ['lamp', 'M11 0 L2 2.8 L-4 0'],
    ],
  },
  inferno: {
    reach: 24,
    parts: [
      ['glass', 'M4 4 L0 19 L-9 21 L-14 14 L-11 4Z'],
      ['tube', 'M10 11 L21 11'],
      ['metal', 'M14 9 L14 13 L7 15.5 L-12 15.5 L-18 13.5 L-18 8.5 L-10 7 L8 7Z'],
      ['metal', 'M15 0 L13 4 L3 7.5 L-11 6.5 L-15 3 L-15 0'],
      ['lamp', 'M10 0 L8 3 L0 3.8 L-2 0'],
      ['lamp', 'M-2 10.2 L-2 12.4 L-11 12.4 L-11 10.2Z'],
    ],
  },
  nova: {
    reach: 24,
    parts: [
      ['glass', 'M10 10 A15.5 15.5 0 0 1 -17 4 L-12.5 3 A11 11 0 0 0 5 7.5Z'],
      ['metal', 'M3 3 L-2 23 L-6 3Z'],
      ['metal', 'M-5 2 L-17 14 L-10 1Z'],
      ['metal', 'M24 0 L7 3 Q0 8 -7 4 L-15 0'],
      ['lamp', orb(1, 0, 3.6)],
    ],
  },
};

const FITTED_REACH = 34;

/** `fitted` is each mod's art and then its colour. */
const craftOf = family(
  (art: ShipArt, metal: string, lamp: string, thrust: string, ...fitted: string[]): Sprite => {
    const palette = { metal, lamp, neon: rgbOf(thrust) };
    const hull = SHIP_DESIGNS[art];
    return {
      ...craftSprite(
        { ...hull, reach: fitted.length > 0 ? FITTED_REACH : hull.reach },
        palette,
        48,
      ),
      paint(context) {
        for (let at = 0; at < fitted.length; at += 2) {
          const parts = FITTINGS[fitted[at] as ModArt];
          const colour = fitted[at + 1];
          paintCraft(
            context,
            { parts, reach: hull.reach },
            { metal: '#46567a', lamp: colour, neon: rgbOf(colour) },
            false,
          );
        }
        paintCraft(context, hull, palette);
      },
    };
  },
);

/** Its bullets keep their colour, which says what ship it is. */
export function painted(ship: ShipRecord, job?: PaintJob): ShipRecord {
  if (!job) return ship;
  return { ...ship, look: { ...ship.look, hull: job.body, cockpit: job.trim, thrust: job.trim } };
}

/** A player's ship, or another of the hulls, in that player's paint. */
export function hullOf(world: World, ship: Ship, hull = ship.hull): ShipRecord {
  return painted(world.content.ships[hull], paintOf(PAINTS, world, ship.player));
}

/** The hull, over a fitting for each of its mods. */
export function shipSprite({ look }: ShipRecord, mods: readonly ModRecord[] = []): Sprite {
  const fitted = mods.flatMap((mod) => [mod.look.art, mod.look.colour]);
  return craftOf(look.art, look.hull, look.cockpit, look.thrust, ...fitted);
}
