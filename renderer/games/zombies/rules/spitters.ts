import { moveBy, removeWhere, sweptInto } from '#engine/body';
import { distance } from '#engine/geometry';
import type { Arena } from './arena';
import type { Emit } from './events';
import { hurt } from './harm';
import { canSee, clearShare } from './walls';
import type { Player, World, Zombie } from './world';
import { standing } from './world';

const SPIT_RADIUS = 6;

/** A spitter stands still and swells before it spits, which is the warning to step aside. */
export function isSwelling(world: Readonly<World>, zombie: Zombie): boolean {
  return zombie.kind === 'spitter' && zombie.spitTicks < world.content.spit.windUpTicks;
}

export function workSpitters(world: World, arena: Arena, emit: Emit): void {
  const { windUpTicks, restTicks } = world.content.spit;
  for (const zombie of world.zombies) {
    if (zombie.kind !== 'spitter' || zombie.health <= 0) continue;
    if (zombie.spitTicks === windUpTicks) {
      if (!targetOf(world, arena, zombie)) continue;
      emit({ type: 'spitterSwelled', x: zombie.x, y: zombie.y });
    }
    if (--zombie.spitTicks > 0) continue;
    zombie.spitTicks = windUpTicks + restTicks;
    const target = targetOf(world, arena, zombie);
    if (target) spitAt(world, zombie, target, emit);
  }
}

function targetOf(world: World, arena: Arena, zombie: Zombie): Player | undefined {
  return standing(world).find(
    (player) =>
      distance(zombie, player) < world.content.spit.range && canSee(arena, zombie, player),
  );
}

function spitAt(world: World, { x, y }: Zombie, target: Player, emit: Emit): void {
  const gap = distance({ x, y }, target);
  if (gap === 0) return;
  const scale =
    (world.content.spit.speed * world.content.difficulties[world.difficulty].speed) / gap;
  const [vx, vy] = [(target.x - x) * scale, (target.y - y) * scale];
  world.spits.push({ x, y, lastX: x, lastY: y, vx, vy, radius: SPIT_RADIUS, isSpent: false });
  emit({ type: 'spitterSpat', x, y });
}

export function flySpit(world: World, arena: Arena, emit: Emit): void {
  for (const spit of world.spits) {
    const share = clearShare(arena, spit, spit.vx, spit.vy);
    moveBy(spit, spit.vx * share, spit.vy * share);
    const victim = standing(world).find((player) => sweptInto(spit, player));
    if (victim) hurt(world, arena, victim, 'spit', emit);
    spit.isSpent = victim !== undefined || share < 1 || world.wave.restTicks > 0;
    if (spit.isSpent) emit({ type: 'spitLanded', x: spit.x, y: spit.y });
  }
  removeWhere(world.spits, (spit) => spit.isSpent);
}
