// A zombie's moves. Each begins with a wind-up, in which it stands still and shows what is coming.
import { place } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance, nearest } from '#engine/geometry';
import { pick } from '#engine/random';
import { atan2, turnTowards } from '#engine/trig';
import { unitVector } from '#engine/vectors';
import type { Arena } from './arena';
import { TILE } from './arena';
import type { Move } from './content';
import type { Emit } from './events';
import { awayFrom, floorOf } from './places';
import { callUp } from './spawning';
import { spitAt } from './spit';
import { addStrike, scatteredFrom } from './strikes';
import { canSee } from './walls';
import type { Player, World, Zombie } from './world';
import { isBoss, kindOf, standing } from './world';

/** The move that a zombie is winding up for, or is in the middle of. */
export function moveUnderWay(world: Readonly<World>, zombie: Zombie): Move | undefined {
  const move = kindOf(world, zombie).moves?.[zombie.move];
  return move && zombie.moveTicks < move.windUpTicks ? move : undefined;
}

function isEnraged(world: Readonly<World>, zombie: Zombie): boolean {
  return isBoss(kindOf(world, zombie)) && zombie.health < zombie.fullHealth / 2;
}

export function workZombies(world: World, arena: Arena, emit: Emit): void {
  for (const zombie of world.zombies) {
    const kind = kindOf(world, zombie);
    const { moves, shield, trail } = kind;
    if (zombie.health <= 0 || world.tick < zombie.dazedUntil) continue;
    if (moves && zombie.dashTicks === 0) countDown(world, arena, zombie, moves, emit);
    if (shield) {
      const wanted = atan2(zombie.headingY, zombie.headingX);
      zombie.shieldRadians = turnTowards(zombie.shieldRadians, wanted, shield.turnRadians);
    }
    if (trail && (world.tick - zombie.bornAt) % trail.everyTicks === 0)
      addStrike(world, trail.strike, zombie, kind.id, emit);
  }
}

function countDown(world: World, arena: Arena, zombie: Zombie, moves: Move[], emit: Emit): void {
  const move = moves[zombie.move];
  if (zombie.moveTicks === move.windUpTicks) {
    const target = targetOf(world, arena, zombie, move);
    if (!target) {
      readyNextMove(world, zombie, 0);
      return;
    }
    ({ x: zombie.aimX, y: zombie.aimY } = aimOf(world, arena, zombie, move, target));
    emit({
      type: 'moveWarned',
      kind: kindOf(world, zombie).id,
      move: move.does.kind,
      x: zombie.x,
      y: zombie.y,
    });
  }
  if (--zombie.moveTicks > 0) return;
  make(world, arena, zombie, move, emit);
  emit({
    type: 'moveMade',
    kind: kindOf(world, zombie).id,
    move: move.does.kind,
    x: zombie.x,
    y: zombie.y,
  });
  if (zombie.dashTicks === 0) readyNextMove(world, zombie, move.restTicks);
}

export function readyNextMove(world: World, zombie: Zombie, restTicks: number): void {
  const { moves = [] } = kindOf(world, zombie);
  const rest = isEnraged(world, zombie) ? restTicks * world.content.crowd.enragedRest : restTicks;
  zombie.move = (zombie.move + 1) % moves.length;
  zombie.moveTicks = moves[zombie.move].windUpTicks + Math.round(rest);
}

/** The nearest player in reach. Spit goes for the first, as it does in every stored run. */
function targetOf(world: World, arena: Arena, zombie: Zombie, move: Move): Player | undefined {
  const inReach = world.players.filter(
    (player) =>
      player.lives > 0 &&
      distance(zombie, player) < move.range &&
      (!move.needsSight || canSee(arena, zombie, player)),
  );
  return move.does.kind === 'spit' ? inReach.at(0) : nearest(inReach, zombie);
}

/** The aim is fixed as the wind-up begins, so that whoever heeds the warning gets away. */
function aimOf(world: World, arena: Arena, zombie: Zombie, { does }: Move, target: Player): Point {
  if (does.kind !== 'burrow') return target;
  const spots = awayFrom(floorOf(arena), world.players, does.gap).filter(
    (spot) => distance(spot, target) < does.gap + TILE,
  );
  return spots.length > 0 ? pick(world.random, spots) : zombie;
}

function make(world: World, arena: Arena, zombie: Zombie, move: Move, emit: Emit): void {
  const { does } = move;
  const { id } = kindOf(world, zombie);
  const aim = { x: zombie.aimX, y: zombie.aimY };
  const target = targetOf(world, arena, zombie, move);
  switch (does.kind) {
    case 'spit':
      if (target) spitAt(world, zombie, target, does);
      break;
    case 'charge':
    case 'leap': {
      const way = unitVector(zombie, aim);
      const speed = does.kind === 'charge' ? does.speed : distance(zombie, aim) / does.ticks;
      Object.assign(zombie, {
        vx: way.x * speed,
        vy: way.y * speed,
        headingX: way.x,
        headingY: way.y,
        dashTicks: does.ticks,
      });
      break;
    }
    case 'slam':
      addStrike(world, does.strike, zombie, id, emit);
      break;
    case 'lob':
      for (let thrown = 0; thrown < does.count; thrown++) {
        const spot = scatteredFrom(world, arena, target ?? aim, thrown === 0 ? 0 : does.scatter);
        addStrike(world, does.strike, spot, id, emit);
      }
      break;
    case 'burrow':
      place(zombie, aim.x, aim.y);
      zombie.bornAt = world.tick;
      break;
    case 'call':
      callUp(world, arena, does, [zombie], emit);
      break;
    case 'rally':
      for (const other of world.zombies) {
        if (other !== zombie && distance(zombie, other) < does.radius)
          other.ralliedUntil = world.tick + does.ticks;
      }
      break;
    case 'snuff': {
      // Backing away saves nobody, but a partner across the map keeps their light.
      const closest = nearest(standing(world), zombie);
      for (const player of world.players) {
        if (player === closest || distance(zombie, player) < move.range)
          player.snuffedTicks = does.ticks;
      }
    }
  }
}
