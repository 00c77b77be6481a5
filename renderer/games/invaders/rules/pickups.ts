import { moveBy, removeWhere } from '#engine/body';
import { middleOf } from '#engine/boxes';
import { boxesTouch } from '#engine/geometry';
import { grantPower } from './damage';
import type { Emit } from './events';
import { extraOf } from './lookups';
import { isStanding } from './pieces';
import { addScore } from './scoring';
import type { Cannon, World } from './world';

export function movePickups(world: World, emit: Emit): void {
  const { fallSpeed, points } = world.content.pickups;
  const ticks = extraOf(world, 'sets')?.capsuleTicks ?? world.content.pickups.ticks;
  const taken: [Cannon, string][] = [];
  removeWhere(world.pickups, (pickup) => {
    moveBy(pickup, 0, fallSpeed);
    const cannon = world.cannons.find((each) => isStanding(each) && boxesTouch(each, pickup));
    if (cannon) taken.push([cannon, pickup.power]);
    return cannon !== undefined || pickup.y > world.field.ground;
  });
  for (const [cannon, power] of taken) {
    emit({ type: 'pickupTaken', player: cannon.player, power, ...middleOf(cannon) });
    addScore(world, points, emit);
    grantPower(world, cannon, power, ticks, emit);
  }
}
