import type { Point } from '#engine/geometry';
import { distance, nearest } from '#engine/geometry';
import { clamp, magnitude } from '#engine/maths';
import type { Arena } from './arena';
import { centreOf, isSolid, TILE, tileAt } from './arena';
import { separate } from './elbows';
import { FLOW_REFRESH_TICKS, refreshFlow } from './flow';
import { gripAt, paceAt, windOf } from './ground';
import { moveUnderWay } from './moves';
import type { Torch } from './torch';
import { isInBeam, torchOf } from './torch';
import { canSee, endOfSlide, isInTheOpen } from './walls';
import type { Player, World, Zombie } from './world';
import { isBoss, kindOf, standing } from './world';

const KNOCK_KEPT = 0.86;
const KNOCK_KEPT_ON_ICE = 0.95;
/** No more than the smallest zombie's width, so that none can step over a bullet. */
const LONGEST_STRIDE = 12;
const FAINTEST_KNOCK = 0.01;
const LONGEST_PUSH = 4;
/** Nearer than this, a zombie that swings wide comes straight in. */
const VEER_RANGE = 100;

/** The arena's grid must hold this tick's zombies. */
export function moveCrowd(world: World, arena: Arena): void {
  const prey = standing(world);
  if (prey.length === 0) return;
  if (world.tick % FLOW_REFRESH_TICKS === 0) refreshFlow(world, arena);
  separate(world.zombies, arena, world.content.crowd.separation);
  const torches = world.players.map((player) => torchOf(world, player));
  for (const zombie of world.zombies) {
    if (zombie.dashTicks > 0) continue;
    const player = prey.length === 1 ? prey[0] : (nearest(prey, zombie) ?? prey[0]);
    const lure = world.flares.length > 0 ? lureOf(world, arena, zombie) : undefined;
    face(zombie, lure ?? goalOf(world, arena, zombie, player));
    const range = magnitude(player.x - zombie.x, player.y - zombie.y);
    if (zombie.veer !== 0 && range > VEER_RANGE) swingWide(arena, zombie);
    const isStill = isHalted(world, arena, zombie, player, range);
    walk(world, arena, zombie, isStill ? 0 : paceOf(world, arena, zombie, torches));
  }
}

/** In the open, straight at the player. Otherwise, wherever the tile underfoot points. */
export function goalOf(world: Readonly<World>, arena: Arena, walker: Point, player: Player): Point {
  const tile = tileAt(arena, walker.x, walker.y);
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

function lureOf(world: World, arena: Arena, zombie: Zombie): Point | undefined {
  if (isBoss(kindOf(world, zombie))) return undefined;
  return world.flares.find(
    (flare) => distance(zombie, flare) < flare.radius && canSee(arena, zombie, flare),
  );
}

/** Leans the heading to one side, unless that way lies a wall. */
function swingWide(arena: Arena, zombie: Zombie): void {
  const { headingX, headingY, veer } = zombie;
  const length = magnitude(1, veer);
  const x = (headingX - headingY * veer) / length;
  const y = (headingY + headingX * veer) / length;
  const reach = zombie.radius + TILE / 2;
  if (
    isSolid(
      arena,
      Math.floor((zombie.x + x * reach) / TILE),
      Math.floor((zombie.y + y * reach) / TILE),
    )
  )
    return;
  zombie.headingX = x;
  zombie.headingY = y;
}

function isHalted(
  world: World,
  arena: Arena,
  zombie: Zombie,
  player: Player,
  range: number,
): boolean {
  if (range < player.radius + zombie.radius / 2 || world.tick < zombie.dazedUntil) return true;
  if (moveUnderWay(world, zombie)) return true;
  return range < (kindOf(world, zombie).keepsAway ?? 0) && canSee(arena, zombie, player);
}

function paceOf(world: World, arena: Arena, zombie: Zombie, torches: Torch[]): number {
  const { fire, crowd } = world.content;
  const { litPace = 1 } = kindOf(world, zombie);
  let pace = zombie.speed * paceAt(world, arena, zombie.x, zombie.y);
  if (zombie.burnTicks > 0) pace *= fire.pace;
  if (world.tick < zombie.chilledUntil) pace *= crowd.chilledPace;
  if (world.tick < zombie.ralliedUntil) pace *= crowd.ralliedPace;
  for (let seat = 0; seat < torches.length; seat++) {
    const { boosts } = world.players[seat];
    const mindsLight = litPace < 1 || boosts.dazzle !== 1;
    if (mindsLight && isInBeam(arena, torches[seat], zombie))
      pace = (pace * litPace) / boosts.dazzle;
  }
  return pace;
}

export function walk(world: World, arena: Arena, zombie: Zombie, pace: number): void {
  const grip = gripAt(world, arena, zombie.x, zombie.y);
  const agility = Math.min(grip, world.content.crowd.agility);
  zombie.vx += (zombie.headingX * pace - zombie.vx) * agility;
  zombie.vy += (zombie.headingY * pace - zombie.vy) * agility;
  const drift = windOf(world) / Math.max(1, zombie.weight);
  const dx = zombie.vx + zombie.knockX + clamp(zombie.pushX, -LONGEST_PUSH, LONGEST_PUSH) + drift;
  const dy = zombie.vy + zombie.knockY + clamp(zombie.pushY, -LONGEST_PUSH, LONGEST_PUSH);
  const share = LONGEST_STRIDE / Math.max(LONGEST_STRIDE, magnitude(dx, dy));
  zombie.lastX = zombie.x;
  zombie.lastY = zombie.y;
  const end = endOfSlide(arena, zombie.x, zombie.y, zombie.radius, dx * share, dy * share);
  zombie.x = end.x;
  zombie.y = end.y;
  const isSpent = Math.abs(zombie.knockX) + Math.abs(zombie.knockY) < FAINTEST_KNOCK;
  const kept = isSpent ? 0 : grip < 1 ? KNOCK_KEPT_ON_ICE : KNOCK_KEPT;
  zombie.knockX *= kept;
  zombie.knockY *= kept;
  zombie.pushX = zombie.pushY = 0;
}
