// Harm that reaches more than one target.
import type { Circle, Point } from '#engine/geometry';
import { distance, nearest } from '#engine/geometry';
import { hurt } from './damage';
import type { Emit } from './events';
import { targetsOf } from './space';
import type { Blow, World } from './world';

export function hurtWithin(world: World, area: Circle, blow: Blow, emit: Emit): void {
  for (const target of targetsOf(world, area)) hurt(world, target, blow, emit);
}

export function chillWithin(world: World, area: Circle, ticks: number): void {
  for (const target of targetsOf(world, area)) {
    target.chilledUntil = Math.max(target.chilledUntil, world.tick + ticks);
  }
}

/** Lightning: to the nearest target, and from there to the next, never to the same one twice. */
export function arcFrom(
  world: World,
  start: Point,
  { jumps, reach }: { jumps: number; reach: number },
  blow: Blow,
  emit: Emit,
): void {
  const untouched = targetsOf(world).filter((target) => target !== start);
  let from = start;
  for (let jump = 0; jump < jumps; jump++) {
    const next = nearest(untouched, from);
    if (!next || distance(from, next) - next.radius > reach) return;
    untouched.splice(untouched.indexOf(next), 1);
    emit({ type: 'arced', x: from.x, y: from.y, to: { x: next.x, y: next.y } });
    hurt(world, next, blow, emit);
    from = next;
  }
}
