// How a ship's mods add up.
import { clamp } from '#engine/maths';
import type { Content } from './schema/index';
import type { Traits } from './schema/mods';
import { TRAIT_LIMITS, TRAITS } from './schema/mods';
import { isMoving } from './space';
import type { Fitting, Ship, World } from './world';

/** Boosts to one trait are added together. No mod knows of any other. */
export function traitsOf({ mods }: Content, build: readonly Fitting[]): Traits {
  const traits = Object.fromEntries(TRAITS.map((trait) => [trait, 0])) as Traits;
  for (const { mod, level } of build) {
    for (const { trait, amount } of mods[mod].boosts) traits[trait] += amount * level;
  }
  for (const trait of TRAITS) {
    const [least, most] = TRAIT_LIMITS[trait];
    traits[trait] = clamp(traits[trait], least, most);
  }
  return traits;
}

/** What all of a ship's damage is multiplied by. */
export function powerOf(ship: Ship): number {
  return 1 + ship.traits.power + (isMoving(ship) ? ship.traits.momentum : 0);
}

/** How many times faster than usual its gun and its devices recharge. */
export function rateOf(ship: Ship): number {
  return 1 + ship.traits.rate + (isMoving(ship) ? 0 : ship.traits.siege);
}

export function levelOf({ build }: Ship, mod: number): number {
  return build.find((fitting) => fitting.mod === mod)?.level ?? 0;
}

export function fitMod({ content }: World, ship: Ship, mod: number): void {
  const fitted = ship.build.find((fitting) => fitting.mod === mod);
  if (fitted) fitted.level++;
  else ship.build.push({ mod, level: 1, charge: 0 });
  ship.traits = traitsOf(content, ship.build);
}
