import { distance } from '#engine/geometry';
import type { Point } from '#engine/geometry';
import { clamp, magnitude } from '#engine/maths';
import { cos, sin } from '#engine/trig';
import type { Arena } from './arena';
import { centreOf, tileAt } from './arena';
import { separate } from './elbows';
import { FLOW_REFRESH_TICKS, refreshFlow } from './flow';
import { gripAt, paceAt } from './ground';
import { isSwelling } from './spitters';
import { boost } from './upgrades';
import { canSee, isInTheOpen, slide } from './walls';
import type { Player, World, Zombie } from './world';
import { standing } from './world';

export const TORCH = { range: 470, halfRadians: 0.5 };
const KNOCK_KEPT = 0.86;
const KNOCK_KEPT_ON_ICE = 0.95;
/** No more than the smallest zombie's width, so that none can step over a bullet. */
const LONGEST_STRIDE = 12;
const FAINTEST_KNOCK = 0.01;
const LONGEST_PUSH = 4;

/** The arena's grid must hold this tick's zombies. */
export function moveCrowd(world: World, arena: Arena): void {
  const prey = standing(world);
  if (prey.length === 0) return;
  if (world.tick % FLOW_REFRESH_TICKS === 0) refreshFlow(world, arena);
  separate(world.zombies, arena, world.content.crowd.separation);
  for (const zombie of world.zombies) {
    const player = prey.length === 1 ? prey[0] : nearerOf(zombie, prey);
    face(zombie, goalOf(world, arena, zombie, player));
    walk(world, arena, zombie, paceOf(world, arena, zombie, player));
  }
}

function nearerOf(zombie: Zombie, [first, second]: Player[]): Player {
  return distance(zombie, first) <= distance(zombie, second) ? first : second;
}

/** In the open, straight at the player. Otherwise, wherever the tile underfoot points. */
function goalOf(world: Readonly<World>, arena: Arena, zombie: Zombie, player: Player): Point {
  const tile = tileAt(arena, zombie.x, zombie.y);
  if (isInTheOpen(arena, tile, tileAt(arena, player.x, player.y))) return player;
  return world.flow.cost[tile] === 0 ? player : centreOf(arena, world.flow.next[tile]);
}

/** Dividing the gap by its own length leaves only its direction. */
export function face(zombie: Zombie, goal: Point): void {
  const dx = goal.x - zombie.x;
  const dy = goal.y - zombie.y;
  const gap = magnitude(dx, dy);
  if (gap === 0) return;
  zombie.headingX = dx / gap;
  zombie.headingY = dy / gap;
}

function paceOf(world: World, arena: Arena, zombie: Zombie, player: Player): number {
  const range = magnitude(player.x - zombie.x, player.y - zombie.y);
  if (range < player.radius + zombie.radius / 2 || isSwelling(world, zombie)) return 0;
  let pace = zombie.speed * paceAt(world, arena, zombie.x, zombie.y);
  if (zombie.burnTicks > 0) pace *= world.content.fire.pace;
  for (const bearer of world.players) {
    if (bearer.upgrades.dazzle && isInBeam(arena, bearer, zombie)) {
      pace /= boost(world, bearer, 'dazzle');
    }
  }
  return pace;
}

const BEAM_EDGE = cos(TORCH.halfRadians);

export function isInBeam(arena: Arena, player: Player, point: Point): boolean {
  const range = distance(player, point);
  if (range > TORCH.range) return false;
  const ahead =
    (point.x - player.x) * cos(player.aimRadians) + (point.y - player.y) * sin(player.aimRadians);
  return ahead >= range * BEAM_EDGE && canSee(arena, player, point);
}

export function walk(world: World, arena: Arena, zombie: Zombie, pace: number): void {
  const grip = gripAt(world, arena, zombie.x, zombie.y);
  const agility = Math.min(grip, world.content.crowd.agility);
  zombie.vx += (zombie.headingX * pace - zombie.vx) * agility;
  zombie.vy += (zombie.headingY * pace - zombie.vy) * agility;
  const dx = zombie.vx + zombie.knockX + clamp(zombie.pushX, -LONGEST_PUSH, LONGEST_PUSH);
  const dy = zombie.vy + zombie.knockY + clamp(zombie.pushY, -LONGEST_PUSH, LONGEST_PUSH);
  const share = LONGEST_STRIDE / Math.max(LONGEST_STRIDE, magnitude(dx, dy));
  zombie.lastX = zombie.x;
  zombie.lastY = zombie.y;
  slide(arena, zombie, dx * share, dy * share);
  const isSpent = Math.abs(zombie.knockX) + Math.abs(zombie.knockY) < FAINTEST_KNOCK;
  const kept = isSpent ? 0 : grip < 1 ? KNOCK_KEPT_ON_ICE : KNOCK_KEPT;
  zombie.knockX *= kept;
  zombie.knockY *= kept;
  zombie.pushX = zombie.pushY = 0;
}
