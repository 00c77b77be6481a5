import { moveBy } from '#engine/body';
import { middleOf } from '#engine/boxes';
import { approach, clamp } from '#engine/maths';
import { currentAt } from './currents';
import type { Emit } from './events';
import { weaponOf } from './lookups';
import type { Cannon, Invader, Shot, World } from './world';

const MAX_SEEKING_DRIFT = 4;

export function addShot(
  world: World,
  cannon: Cannon,
  { vx, weapon, isHot }: Pick<Shot, 'vx' | 'weapon' | 'isHot'>,
): void {
  const { shotWidth: width, shotHeight: height } = world.content.gun;
  const [x, y] = [middleOf(cannon).x - width / 2, cannon.y];
  world.shots.push({
    x,
    y,
    lastX: x,
    lastY: y,
    width,
    height,
    player: cannon.player,
    vx,
    number: world.wave.shotsFired,
    weapon,
    isHot,
    isSplit: false,
    isSpent: false,
  });
}

export function moveShots(world: World): void {
  for (const shot of world.shots) {
    const { steering } = weaponOf(world, shot.weapon);
    if (steering) steer(world, shot, steering);
    moveBy(shot, shot.vx + currentAt(world, shot.x), -world.content.gun.shotSpeed);
  }
}

/** Bends a shot towards whichever invader ahead of it needs the least bending. */
function steer({ invaders, content, field }: World, shot: Shot, steering: number): void {
  const driftTo = (invader: Invader): number =>
    ((invader.x + invader.width / 2 - shot.x) * content.gun.shotSpeed) / (shot.y - invader.y);
  let wanted = Infinity;
  for (const invader of invaders) {
    if (invader.y >= shot.y || invader.y + invader.height < field.ceiling) continue;
    const drift = driftTo(invader);
    if (Math.abs(drift - shot.vx) < Math.abs(wanted - shot.vx)) wanted = drift;
  }
  if (wanted !== Infinity)
    shot.vx = approach(shot.vx, clamp(wanted, -MAX_SEEKING_DRIFT, MAX_SEEKING_DRIFT), steering);
}

export function spendMisses({ shots, field }: World, emit: Emit): void {
  for (const shot of shots) {
    if (shot.x + shot.width < 0 || shot.x > field.width) shot.isSpent = true;
    if (shot.isSpent || shot.y > field.ceiling) continue;
    shot.isSpent = true;
    emit({ type: 'shotMissed', x: middleOf(shot).x, y: field.ceiling });
  }
}
