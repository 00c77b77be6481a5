import { moveBy, removeWhere } from '#engine/body';
import { middleOf } from '#engine/boxes';
import type { Point } from '#engine/geometry';
import type { Emit } from './events';
import type { Hazard, World } from './world';

type Making = Pick<Hazard, 'kind' | 'source' | 'owner' | 'width' | 'warningTicks' | 'ticks'>;

/** It reaches from `top` down to the ground. */
export function addHazard(world: World, top: Point, making: Making, emit: Emit): void {
  const [x, y] = [top.x - making.width / 2, top.y];
  const height = Math.max(0, world.field.ground - y);
  world.hazards.push({ x, y, lastX: x, lastY: y, height, ...making });
  emit({ type: 'hazardSignalled', hazard: making.kind, ...top });
}

export function moveHazards(world: World, emit: Emit): void {
  for (const hazard of world.hazards) {
    if (hazard.owner !== null) followOwner(world, hazard);
    if (hazard.warningTicks === 0) hazard.ticks--;
    else if (--hazard.warningTicks === 0)
      emit({ type: 'hazardStruck', hazard: hazard.kind, ...middleOf(hazard) });
  }
  removeWhere(world.hazards, ({ ticks }) => ticks <= 0);
}

function followOwner({ invaders, field }: World, beam: Hazard): void {
  const owner = invaders.find(({ id, flight }) => id === beam.owner && flight === 'ranked');
  if (owner === undefined) beam.ticks = 0;
  else moveBy(beam, owner.x - owner.lastX, owner.y - owner.lastY);
  beam.height = Math.max(0, field.ground - beam.y);
}

/** Leaves nothing in the air that could hurt a cannon. */
export function clearSky(world: World): void {
  for (const bomb of world.bombs) bomb.isSpent = true;
  world.hazards = [];
}
