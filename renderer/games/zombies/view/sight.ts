// Who can be seen. The dark hides a zombie's body, but never its eyes, nor anything about to hurt.
import type { Circle } from '#engine/geometry';
import { circlesTouch } from '#engine/geometry';

import { arenaOf, perArena, spotsOf } from '../rules/arena';
import { moveUnderWay } from '../rules/moves';
import { isInBeam, torchOf } from '../rules/torch';
import type { World, Zombie } from '../rules/world';
import { isBoss, kindOf } from '../rules/world';
import type { Lighting } from './figures/index';
import { SMALL_RADIUS } from './figures/index';
import { darknessOf, isBlackedOut } from './hours';

export const LANTERN_RANGE = 105;
export const FLASH_TICKS = 3;
/** In full darkness a body shows dimly this near to a player, which is a second's walk. */
const GLOOM_RANGE = 150;
const WHOLE_FIELD = 1500;
const LAMP_RANGE = 75;
const STRUCK_SHOWS_TICKS = 40;

const lampsOf = perArena((arena): Circle[] =>
  spotsOf(arena, '*').map((spot) => ({ ...spot, radius: LAMP_RANGE })),
);

/** Works out this frame's lights once, and gives a way to ask about each zombie. */
export function lightingIn(
  world: Readonly<World>,
  isHighContrast: boolean,
): (zombie: Zombie) => Lighting {
  const arena = arenaOf(world);
  const torches = world.players.map((player) => torchOf(world, player));
  const around = (radius: number): Circle[] => world.players.map(({ x, y }) => ({ x, y, radius }));
  const brightness = 1 - darknessOf(world);
  const lanterns = [...around(LANTERN_RANGE - 20), ...world.flares];
  const glooms = [
    ...around(GLOOM_RANGE + brightness ** 3 * WHOLE_FIELD),
    ...(isBlackedOut(world) ? [] : lampsOf(arena)),
    ...world.fires.map(({ x, y, radius }) => ({ x, y, radius: radius * 3 })),
  ];
  return (zombie) => {
    const sinceStruck = world.tick - zombie.struckAt;
    if (sinceStruck <= FLASH_TICKS) return 'struck';
    if (isHighContrast) return 'rimmed';
    if (world.tick < zombie.chilledUntil) return 'chilled';
    // Half-size figures are hard enough to see undimmed, and a thousand are spared the tests below.
    if (brightness === 1 && zombie.radius <= SMALL_RADIUS) return 'lit';
    if (zombie.burnTicks > 0 || isBoss(kindOf(world, zombie)) || moveUnderWay(world, zombie))
      return 'lit';
    for (const torch of torches) if (isInBeam(arena, torch, zombie)) return 'lit';
    for (const lantern of lanterns) if (circlesTouch(lantern, zombie)) return 'lit';
    for (const gloom of glooms) if (circlesTouch(gloom, zombie)) return 'dim';
    return sinceStruck < STRUCK_SHOWS_TICKS ? 'dim' : 'unseen';
  };
}
