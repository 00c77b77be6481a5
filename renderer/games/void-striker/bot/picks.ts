// Answering offers. A mod is judged by what its record says, so the bot can judge new ones too.
import type { Style } from '#engine/bot';
import type { Random } from '#engine/random';
import { wholeBetween } from '#engine/random';
import { evolutionOpenedBy } from '../rules/draft';
import type { Device, Traits } from '../rules/schema/mods';
import type { Ship, World } from '../rules/world';
import { CHOICE } from '../rules/world';

/** Roughly the share that one of each adds to a ship's strength. */
// prettier-ignore
const TRAIT_WORTH: Traits = {
  power: 0.55, rate: 0.9, spread: 0, velocity: 0.15, calibre: 0.15, bullets: 0.17, pierce: 0.22,
  bounces: 0.17, chain: 0.3, homing: 12, blast: 0.009, chillTicks: 0.002, flak: 0.7,
  momentum: 0.4, siege: 0.1, thrust: 0.1, magnet: 0.45, recharge: 0.15, shieldsPerMinute: 0.6,
};
const EVOLUTION_WORTH = 1;
const PAIR_WORTH = 0.2;
/** It rerolls an offer with nothing better than this. */
const POOR_WORTH = 0.28;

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
  const { boosts, device, evolves } = world.content.mods[mod];
  let worth = evolves ? EVOLUTION_WORTH : evolutionOpenedBy(world, ship, mod) ? PAIR_WORTH : 0;
  for (const { trait, amount } of boosts) {
    const gain = amount * TRAIT_WORTH[trait];
    // More of what it has plenty of is worth less.
    worth += gain / (1 + 1.5 * Math.max(0, ship.traits[trait]) * TRAIT_WORTH[trait]);
  }
  return worth + (device ? deviceWorth(device) : 0);
}

/** What aims itself, or guards the ship, is worth most. */
function deviceWorth(device: Device): number {
  if (device.kind !== 'launcher') return device.kind === 'lance' ? 0.25 : 0.32;
  return device.homing ? 0.3 : 0.17;
}
