// A dare, for waves with no event: strike the gong, and the wave comes faster but earns a card.
import type { Point } from '#engine/geometry';
import { distance, nearest } from '#engine/geometry';
import type { Arena } from './arena';
import { perArena, spotsOf, TILE } from './arena';
import type { Emit } from './events';
import { awayFrom, spotsAt } from './places';
import type { Site, World } from './world';
import { standing } from './world';

const RADIUS = 34;

/** By the landmark, and clear of the start, so that standing still never strikes it. */
const gongSpotOf = perArena((arena): Point | undefined => {
  const starts = spotsOf(arena, 'P');
  return nearest(awayFrom(spotsAt(arena, 'landmark', starts), starts, 2 * TILE), starts[0]);
});

export function hangGong({ content }: Readonly<World>, arena: Arena, number: number): Site | null {
  const { gong, dawn } = content.waves;
  const spot = gong && number >= gong.fromWave && gongSpotOf(arena);
  if (!spot || number > (dawn?.wave ?? Infinity)) return null;
  return { x: spot.x, y: spot.y, radius: RADIUS, heldTicks: 0 };
}

export function mindGong(world: World, emit: Emit): void {
  const { wave } = world;
  const [site, gong] = [wave.gong, world.content.waves.gong];
  if (!site || !gong) return;
  const striker = standing(world).find((player) => distance(player, site) < site.radius);
  site.heldTicks = striker ? site.heldTicks + 1 : 0;
  if (striker && site.heldTicks >= gong.holdTicks) {
    wave.isHurried = true;
    emit({ type: 'gongStruck', seat: striker.seat, x: site.x, y: site.y });
  }
  if (wave.isHurried || wave.ticks >= gong.openTicks) wave.gong = null;
}
