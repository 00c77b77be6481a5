import { moveBy, removeWhere } from '#engine/body';
import { middleOf } from '#engine/boxes';
import { boxesTouch } from '#engine/geometry';
import { hurtInvader } from './damage';
import type { Emit } from './events';
import { frontLine } from './firing';
import { isStanding } from './pieces';
import { addScore } from './scoring';
import type { Cannon, Power, World } from './world';

const NOVA_DAMAGE = 4;

export function movePickups(world: World, emit: Emit): void {
  const taken: [Cannon, Power][] = [];
  removeWhere(world.pickups, (pickup) => {
    moveBy(pickup, 0, world.content.pickups.fallSpeed);
    const cannon = world.cannons.find((each) => isStanding(each) && boxesTouch(each, pickup));
    if (cannon) taken.push([cannon, pickup.power]);
    return cannon !== undefined || pickup.y > world.field.ground;
  });
  for (const [cannon, power] of taken) grant(world, cannon, power, emit);
}

function grant(world: World, cannon: Cannon, power: Power, emit: Emit): void {
  const { ticks, points } = world.content.pickups;
  emit({ type: 'pickupTaken', player: cannon.player, power, ...middleOf(cannon) });
  addScore(world, points, emit);
  if (power === 'barrier') cannon.hasBarrier = true;
  else if (power === 'nova') detonateNova(world, emit);
  else Object.assign(cannon, { weapon: power, weaponTicks: ticks, heat: 0, isJammed: false });
}

/** Clears the sky of bombs and strikes the whole front line. */
function detonateNova(world: World, emit: Emit): void {
  for (const bomb of world.bombs) {
    bomb.isSpent = true;
    emit({ type: 'bombStopped', ...middleOf(bomb) });
  }
  for (const invader of frontLine(world)) {
    if (invader.health > 0) hurtInvader(world, invader, NOVA_DAMAGE, emit);
  }
}
