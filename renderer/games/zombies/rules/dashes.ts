// Charges and leaps: the two moves that carry a zombie along, heedless of the crowd.
import type { Circle, Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { pointBetween, unitVector } from '#engine/vectors';
import type { Arena } from './arena';
import { isScenery, isSolid, markAt, TILE, WIDEST_RADIUS } from './arena';
import type { Emit } from './events';
import { moveUnderWay, readyNextMove } from './moves';
import { smashScenery } from './scenery';
import { addStrike } from './strikes';
import { clearShare, slide } from './walls';
import type { World, Zombie } from './world';
import { isBoss, kindOf } from './world';

export function runDashes(world: World, arena: Arena, emit: Emit): void {
  for (const zombie of world.zombies) {
    const move = zombie.dashTicks > 0 && moveUnderWay(world, zombie);
    if (!move) continue;
    const { does } = move;
    zombie.lastX = zombie.x;
    zombie.lastY = zombie.y;
    slide(arena, zombie, zombie.vx, zombie.vy);
    zombie.dashTicks--;
    if (does.kind === 'charge') meetObstacles(world, arena, zombie, does.dazeTicks, emit);
    if (zombie.dashTicks > 0) continue;
    zombie.vx = zombie.vy = zombie.knockX = zombie.knockY = zombie.pushX = zombie.pushY = 0;
    if (does.kind === 'leap') addStrike(world, does.strike, zombie, kindOf(world, zombie).id, emit);
    readyNextMove(world, zombie, move.restTicks);
  }
}

/** A boss goes through scenery. Whatever else is solid stops a charge dead. */
function meetObstacles(
  world: World,
  arena: Arena,
  zombie: Zombie,
  dazeTicks: number,
  emit: Emit,
): void {
  const kind = kindOf(world, zombie);
  const reach = Math.min(zombie.radius, WIDEST_RADIUS) + 2;
  const [x, y] = [zombie.x + zombie.headingX * reach, zombie.y + zombie.headingY * reach];
  if (isBoss(kind)) smashScenery(world, zombie, emit);
  if (isBoss(kind) && isScenery(markAt(arena, x, y))) return;
  if (!isSolid(arena, Math.floor(x / TILE), Math.floor(y / TILE))) return;
  zombie.dashTicks = 0;
  zombie.dazedUntil = world.tick + dazeTicks;
  emit({ type: 'zombieDazed', kind: kind.id, x, y });
}

/** Where it is about to hurt: all within `radius` of the line from `from` to the circle's centre. */
export function threatOf(
  world: Readonly<World>,
  arena: Arena,
  zombie: Zombie,
): (Circle & { from: Point }) | null {
  const does = moveUnderWay(world, zombie)?.does;
  if (!does) return null;
  const [here, aim] = [
    { x: zombie.x, y: zombie.y },
    { x: zombie.aimX, y: zombie.aimY },
  ];
  if (does.kind === 'slam') return { ...here, radius: does.strike.radius, from: here };
  if (does.kind === 'burrow') return { ...aim, radius: zombie.radius + 8, from: aim };
  if (does.kind === 'leap') return { ...aim, radius: does.strike.radius, from: aim };
  if (does.kind !== 'charge') return null;
  const isOff = zombie.dashTicks > 0;
  const way = isOff ? { x: zombie.headingX, y: zombie.headingY } : unitVector(here, aim);
  const length = does.speed * (isOff ? zombie.dashTicks : does.ticks);
  const end = { x: here.x + way.x * length, y: here.y + way.y * length };
  return {
    ...stopOf(arena, here, end, isBoss(kindOf(world, zombie))),
    radius: zombie.radius,
    from: here,
  };
}

function stopOf(arena: Arena, from: Point, to: Point, smashes: boolean): Point {
  if (!smashes)
    return pointBetween(from, to, clearShare(arena, from, to.x - from.x, to.y - from.y));
  const steps = Math.ceil(distance(from, to) / (TILE / 4));
  for (let step = 1; step < steps; step++) {
    const point = pointBetween(from, to, step / steps);
    if ('#L'.includes(markAt(arena, point.x, point.y))) return point;
  }
  return to;
}
