// What a player picks from: difficulties, ships, mods and the way ahead.
import type { BuildPart, Offer, Option, SetupField } from '#games/game';
import { ARCADE } from './content/modes';
import { levelOf } from './rules/build';
import { evolutionOpenedBy } from './rules/draft';
import type { Content } from './rules/schema/index';
import { byId } from './rules/schema/index';
import type { ModRecord } from './rules/schema/mods';
import type { ShipRecord } from './rules/schema/ships';
import type { Ship, World } from './rules/world';
import { CHOICE } from './rules/world';

const TAG_COLOURS = { evolution: '#ffe15a', pair: '#6effc3', level: '#78dcff', finale: '#ff6b8b' };

/** Each bar is a share of the best ship's figure. */
function shipOptions({ ships }: Content): Option[] {
  const share = (ship: ShipRecord, measure: (ship: ShipRecord) => number): number =>
    measure(ship) / Math.max(...ships.map(measure));
  return ships.map((ship) => ({
    value: ship.id,
    name: ship.name,
    blurb: ship.blurb,
    ratings: {
      Speed: share(ship, ({ speed }) => speed * speed),
      Damage: share(ship, ({ damage }) => damage),
      Rate: share(ship, ({ reloadTicks }) => 1 / reloadTicks),
      Reach: share(ship, ({ reach }) => reach),
    },
  }));
}

export const setupFields: SetupField[] = [
  { key: 'ship', label: 'Ship', scope: 'player', initial: 'striker', options: shipOptions(ARCADE) },
  {
    key: 'difficulty',
    label: 'Difficulty',
    scope: 'board',
    initial: 'normal',
    options: [
      { value: 'easy', name: 'Easy', blurb: 'Slower enemies, frailer bosses, two more lives.' },
      { value: 'normal', name: 'Normal', blurb: 'Three lives and a fair fight.' },
      { value: 'hard', name: 'Hard', blurb: 'Faster enemies, tougher bosses, shorter warnings.' },
    ],
  },
];

export function shipOffer({ content, ships }: World, player: number): Offer {
  return {
    title: 'Change ship',
    field: 'ship',
    options: shipOptions(content).map((option, at) => ({ ...option, choice: CHOICE.ship + at })),
    current: content.ships[ships[player].hull].id,
  };
}

/** The first player answers for the way ahead. */
export function pendingOffer(world: World, player: number): Offer | null {
  if (world.ships[player].offer.length > 0) return modOffer(world, world.ships[player]);
  if (player > 0) return null;
  if (world.route.offer.length > 0) return routeOffer(world);
  return world.route.state === 'deciding' ? VICTORY_OFFER : null;
}

function modOffer(world: World, ship: Ship): Offer {
  return {
    title:
      world.deck.length < world.content.mods.length
        ? 'Fit a mod from this run’s deck'
        : 'Fit a mod',
    field: 'mod',
    options: ship.offer.map((mod, at) => {
      const { name, blurb } = world.content.mods[mod];
      const hint = pairHint(world.content, world.content.mods[mod]);
      return {
        value: pictureOf(world.content.mods[mod]),
        name,
        blurb: blurb + hint,
        tag: tagOf(world, ship, mod),
        choice: CHOICE.mod + at,
      };
    }),
    extra:
      ship.rerolls > 0
        ? { label: `Reroll (${ship.rerolls} left)`, choice: CHOICE.reroll }
        : undefined,
  };
}

/** A mod from the workshop also names its look, so that it can be painted with no content at hand. */
function pictureOf({ id, look }: ModRecord): string {
  const usual = ARCADE.mods.find((mod) => mod.id === id)?.look;
  const isUsual = usual?.art === look.art && usual.colour === look.colour;
  return isUsual ? id : [id, look.art, look.colour].join('.');
}

function pairHint({ mods }: Content, { id }: ModRecord): string {
  const pair = mods.find(({ evolves }) => evolves?.first === id || evolves?.second === id)?.evolves;
  return pair
    ? ` Pairs with ${byId(mods, pair.first === id ? pair.second : pair.first).name}.`
    : '';
}

function tagOf(world: World, ship: Ship, mod: number): Option['tag'] {
  if (world.content.mods[mod].evolves) return { label: 'Evolution', colour: TAG_COLOURS.evolution };
  if (evolutionOpenedBy(world, ship, mod))
    return { label: 'Makes a pair', colour: TAG_COLOURS.pair };
  const level = levelOf(ship, mod);
  return level > 0 ? { label: `Level ${level + 1}`, colour: TAG_COLOURS.level } : undefined;
}

function routeOffer({ content, route }: World): Offer {
  const isLast = route.stage + 1 === content.route.length;
  return {
    title: 'Choose your route',
    field: 'sector',
    options: route.offer.map((sector, at) => {
      const { id, name, blurb } = content.sectors[sector];
      const tag = isLast ? { label: 'Finale', colour: TAG_COLOURS.finale } : undefined;
      return { value: id, name, blurb, tag, choice: CHOICE.route + at };
    }),
  };
}

const VICTORY_OFFER: Offer = {
  title: 'Victory! What now?',
  field: 'ending',
  options: [
    {
      value: 'home',
      name: 'Fly home',
      blurb: 'End the run here, in triumph.',
      choice: CHOICE.home,
    },
    {
      value: 'onward',
      name: 'Into the void',
      blurb: 'Keep your victory, and fly on for score. Each wave is faster, and wrecks fire back.',
      choice: CHOICE.onward,
    },
  ],
};

export function buildOf({ content, ships }: World, player: number): BuildPart[] {
  return ships[player].build.map(({ mod, level }) => {
    const { name, blurb, evolves } = content.mods[mod];
    const levelTag = level > 1 ? { label: `Level ${level}`, colour: TAG_COLOURS.level } : undefined;
    const tag = evolves ? { label: 'Evolution', colour: TAG_COLOURS.evolution } : levelTag;
    return { field: 'mod', value: pictureOf(content.mods[mod]), name, blurb, tag };
  });
}
