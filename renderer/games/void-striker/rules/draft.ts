// Choosing a mod between waves.
import type { Random } from '#engine/random';
import { pick, wholeBetween } from '#engine/random';
import { fitMod, levelOf } from './build';
import type { Emit } from './events';
import type { Content } from './schema/index';
import { placeOf } from './schema/index';
import type { ModRecord } from './schema/mods';
import type { Ship, World } from './world';
import { CHOICE } from './world';

export function someOf<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  const kept = [...items];
  while (kept.length > count) kept.splice(wholeBetween(random, 0, kept.length - 1), 1);
  return kept;
}

/** The mods that one run can offer. A pair is dealt whole, so that every card's hint can come true. */
export function dealDeck({ mods, player }: Content, random: Random): number[] {
  const places = [...mods.keys()];
  if (!player.deck) return places;
  const pairs = mods.flatMap(({ evolves }) => (evolves ? [[evolves.first, evolves.second]] : []));
  const singles = mods
    .filter(({ id, evolves }) => !evolves && !pairs.flat().includes(id))
    .map(({ id }) => id);
  const dealt = [
    ...someOf(random, pairs, player.deck.pairs).flat(),
    ...someOf(random, singles, player.deck.singles),
  ];
  return places.filter((mod) => mods[mod].evolves !== undefined || dealt.includes(mods[mod].id));
}

function owns({ content }: World, ship: Ship, id: string): boolean {
  return levelOf(ship, placeOf(content.mods, id)) > 0;
}

function isOpenTo(world: World, ship: Ship, mod: number): boolean {
  const { levels, evolves } = world.content.mods[mod];
  if (levelOf(ship, mod) >= levels) return false;
  return !evolves || (owns(world, ship, evolves.first) && owns(world, ship, evolves.second));
}

/** The evolution that taking this mod would open, because the ship has the other of its pair. */
export function evolutionOpenedBy(world: World, ship: Ship, mod: number): ModRecord | undefined {
  const { mods } = world.content;
  const { id } = mods[mod];
  if (levelOf(ship, mod) > 0) return undefined;
  return mods.find(
    ({ evolves }) =>
      (evolves?.first === id && owns(world, ship, evolves.second)) ||
      (evolves?.second === id && owns(world, ship, evolves.first)),
  );
}

/** The first card builds on what the ship has: an evolution if one is open, or else a way to one. */
export function dealOffer(world: World, ship: Ship): void {
  const { mods, player } = world.content;
  const open = world.deck.filter((mod) => isOpenTo(world, ship, mod));
  const evolutions = open.filter((mod) => mods[mod].evolves);
  const kindred = open.filter(
    (mod) => levelOf(ship, mod) > 0 || evolutionOpenedBy(world, ship, mod),
  );
  const passedOver = ship.offer;
  ship.offer = [];
  while (ship.offer.length < Math.min(player.cards, open.length)) {
    const rest = open.filter((mod) => !ship.offer.includes(mod));
    const fresh = rest.filter((mod) => !passedOver.includes(mod));
    const firsts =
      ship.offer.length > 0 ? [] : [evolutions, kindred.filter((mod) => fresh.includes(mod))];
    const pool = [...firsts, fresh].find(({ length }) => length > 0) ?? rest;
    ship.offer.push(pick(world.random, pool));
  }
}

/** A choice that is not on offer does nothing. */
export function answerOffer(world: World, ship: Ship, choice: number, emit: Emit): void {
  if (ship.offer.length === 0) return;
  if (choice === CHOICE.reroll && ship.rerolls > 0) {
    ship.rerolls--;
    dealOffer(world, ship);
  }
  if (choice < CHOICE.mod || choice >= CHOICE.mod + ship.offer.length) return;
  const mod = ship.offer[choice - CHOICE.mod];
  const { id, name, evolves } = world.content.mods[mod];
  ship.offer = [];
  fitMod(world, ship, mod);
  const { x, y, player } = ship;
  emit({ type: 'modTaken', x, y, player, mod: id, name, isEvolution: evolves !== undefined });
}
