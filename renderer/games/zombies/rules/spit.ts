import { moveBy, removeWhere, sweptInto } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { cos, sin } from '#engine/trig';
import type { Arena } from './arena';
import type { Move } from './content';
import type { Emit } from './events';
import { hurt } from './harm';
import { clearShare } from './walls';
import type { World, Zombie } from './world';
import { kindOf } from './world';

/** One glob goes straight at the target, and any others fan out to either side of it. */
export function spitAt(
  world: World,
  zombie: Zombie,
  target: Point,
  { speed, globs, spreadRadians, radius }: Extract<Move['does'], { kind: 'spit' }>,
): void {
  const { x, y } = zombie;
  const gap = distance(zombie, target);
  if (gap === 0) return;
  const scale = (speed * world.content.difficulties[world.difficulty].speed) / gap;
  const [dx, dy] = [(target.x - x) * scale, (target.y - y) * scale];
  const source = kindOf(world, zombie).id;
  for (let glob = 0; glob < globs; glob++) {
    const turn = ((glob - Math.floor(globs / 2)) * spreadRadians) / globs;
    const [along, across] = turn === 0 ? [1, 0] : [cos(turn), sin(turn)];
    const [vx, vy] = [dx * along - dy * across, dy * along + dx * across];
    world.spits.push({ x, y, lastX: x, lastY: y, vx, vy, radius, source, isSpent: false });
  }
}

export function flySpit(world: World, arena: Arena, emit: Emit): void {
  for (const spit of world.spits) {
    const share = clearShare(arena, spit, spit.vx, spit.vy);
    moveBy(spit, spit.vx * share, spit.vy * share);
    const victim = world.players.find(
      (player) => player.lives > 0 && player.rollTicks === 0 && sweptInto(spit, player),
    );
    if (victim) hurt(world, arena, victim, { by: 'spit', source: spit.source }, emit);
    spit.isSpent = victim !== undefined || share < 1 || world.wave.restTicks > 0;
    if (spit.isSpent) emit({ type: 'spitLanded', x: spit.x, y: spit.y });
  }
  removeWhere(world.spits, (spit) => spit.isSpent);
}
