// Answering offers. A mod is judged by what its record says, so the bot can judge new ones too.
import type { Style } from '#engine/bot';
import type { Random } from '#engine/random';
import { wholeBetween } from '#engine/random';
import { evolutionOpenedBy } from '../rules/draft';
import type { Ship, World } from '../rules/world';
import { CHOICE } from '../rules/world';
import { strengthOf } from './strength';

/** What the second of a pair is marked up by, for the evolution that it opens. */
const PAIR_WORTH = 0.15;
/** It rerolls an offer with nothing that adds this share to its strength. */
const POOR_WORTH = 0.27;

/** The `choice` to make now, or 0. */
export function choose(world: World, ship: Ship, style: Style | undefined, random: Random): number {
  const { route } = world;
  if (ship.offer.length > 0) {
    if (style?.picks === 'random')
      return CHOICE.mod + wholeBetween(random, 0, ship.offer.length - 1);
    const worths = ship.offer.map((mod) => worthOf(world, ship, mod));
    const best = Math.max(...worths);
    return best < POOR_WORTH && ship.rerolls > 0
      ? CHOICE.reroll
      : CHOICE.mod + worths.indexOf(best);
  }
  if (route.offer.length > 0) return CHOICE.route + wholeBetween(random, 0, route.offer.length - 1);
  if (route.state !== 'deciding') return 0;
  return style?.risk === 'safe' || ship.endless ? CHOICE.home : CHOICE.onward;
}

function worthOf(world: World, ship: Ship, mod: number): number {
  const { content } = world;
  const { hull, build } = ship;
  const withIt = strengthOf(content, hull, [...build, { mod, level: 1, charge: 0 }]);
  return (
    withIt / strengthOf(content, hull, build) -
    1 +
    (evolutionOpenedBy(world, ship, mod) ? PAIR_WORTH : 0)
  );
}
