import type { ValueOf } from '#engine/knobs';
import { count, dial, group, optional } from '#engine/knobs';
import type { STATS } from './knobs/cards';
import { cards, rarities, suits, survivors } from './knobs/cards';
import { events, maps, waves } from './knobs/night';
import { weapons } from './knobs/weapons';
import type { PLACES, strike } from './knobs/zombies';
import { zombies } from './knobs/zombies';

const difficulty = {
  speed: dial('Zombie speed ×', 0.5, 1.5, 0.05),
  crowd: dial('Wave size ×', 0.5, 2, 0.05),
  bossHealth: dial('Boss health ×', 0.3, 3, 0.05),
  extraLives: count('Extra lives', 0, 5),
  darkness: dial('Darkness', 0, 1, 0.05, 'At 1, midnight shows only their eyes.'),
};

export const contentKnobs = group('Zombies', {
  zombies,
  weapons,
  cards,
  rarities,
  suits: optional(suits),
  survivors,
  maps,
  events,
  waves,
  player: group('Player', {
    speed: dial('Speed', 1, 8, 0.1),
    lives: count('Lives', 1, 9),
    spareLives: count('Room for bonus lives', 0, 5),
    // Under half a tile, so as to fit through every doorway.
    radius: dial('Radius', 6, 19, 1),
    graceTicks: count('Ticks of grace after a hit', 30, 300),
    shove: dial('Shove after a hit', 0, 20, 1, 'It throws the crowd back from you.'),
    shoveRadius: dial('Reach of that shove', 40, 300, 10),
    reviveTicks: count('Ticks to revive a partner', 10, 600),
    reviveReach: dial('Reach for that', 40, 200, 5),
    roll: optional(
      group('Dodge roll', {
        speed: dial('Speed', 3, 12, 0.5),
        ticks: count('Ticks', 6, 40, 'Nothing can hurt you in them.'),
        restTicks: count('Ticks before the next', 20, 600),
        graceTicks: optional(count('Safe ticks after it', 1, 18, 'To step out of a bad landing.')),
      }),
    ),
  }),
  torch: group('Torch', {
    range: dial('Range', 150, 800, 10),
    halfRadians: dial('Width to each side', 0.2, 1, 0.05),
  }),
  offers: group('Offers', {
    cards: count('Cards on offer', 1, 4),
    gainLimit: count(
      'Copies give at most ×',
      1,
      9,
      'Each copy of a boost adds less than the last.',
    ),
    rerolls: count('Rerolls to begin with', 0, 9),
    rerollsPerBoss: count('Rerolls for each boss', 0, 3),
    suits: optional(
      count('Suits in a night’s deck', 1, 20, 'Without it, a night deals from them all.'),
    ),
    followUp: optional(
      dial(
        'Follow-ups are likelier ×',
        1,
        8,
        0.5,
        'For a new card that feeds on one that you hold.',
      ),
    ),
  }),
  crowd: group('Crowd', {
    separation: dial('Elbow room', 0, 1, 0.05),
    detour: dial('Will to go round a jam', 0, 6, 0.1),
    agility: dial('Agility', 0.05, 1, 0.05),
    paceSpread: dial('Spread of speeds', 0, 0.5, 0.01, 'It strings a pack out.'),
    emergeTicks: count('Harmless ticks on arriving', 10, 90),
    chilledPace: dial('Speed while chilled ×', 0.1, 1, 0.05),
    chilledDamage: optional(
      dial('Damage while chilled ×', 1, 3, 0.1, 'The cold makes them brittle.'),
    ),
    ralliedPace: dial('Speed while rallied ×', 1, 2.5, 0.05),
    dazedDamage: dial('Damage while dazed ×', 1, 5, 0.5),
    enragedRest: dial('A boss at half health rests ×', 0.2, 1, 0.05),
  }),
  barrels: group('Barrels', {
    radius: dial('Radius', 8, 19, 1),
    fuseTicks: count('Fuse', 1, 120, 'It makes a row of them go off one after another.'),
    blastRadius: dial('Blast radius', 40, 260, 5),
    damage: dial('Damage', 1, 60, 1),
    knock: dial('Knock-back', 0, 20, 1),
  }),
  fire: group('Fire', {
    damagePerTick: dial('Damage a tick', 0.005, 0.3, 0.005),
    pace: dial('Speed while burning ×', 0.2, 2, 0.05),
    floorTicks: count('Ticks that the floor burns', 1, 600),
    radius: dial('Radius of a floor fire', 10, 40, 1),
    catchTicks: count('Ticks of burning caught from it', 10, 300),
  }),
  crates: group('Crates', {
    dropChance: dial('Chance that a zombie drops one', 0, 1, 0.001),
    emptyLuck: optional(dial('That chance × when out of ammunition', 1, 10, 0.5)),
    ticks: count('Ticks before it is gone', 120, 3600),
    most: count('Most on the ground', 1, 20),
    reach: dial('Reach', 20, 120, 2),
    held: dial('Crates of ammunition carried', 1, 10, 1),
    lifeEveryWaves: count('Waves between bonus lives', 1, 20),
  }),
  difficulties: group('Difficulties', {
    easy: group('Easy', difficulty),
    normal: group('Normal', difficulty),
    hard: group('Hard', difficulty),
  }),
});

export type Content = ValueOf<typeof contentKnobs>;
export type ZombieKind = Content['zombies'][number];
export type Move = NonNullable<ZombieKind['moves']>[number];
export type StrikeKind = ValueOf<typeof strike>;
export type Place = (typeof PLACES)[number];
export type Weapon = Content['weapons'][number];
export type Card = Content['cards'][number];
export type Trick = NonNullable<Card['tricks']>[number];
export type HelperKind = NonNullable<Card['helpers']>[number];
export type Stat = (typeof STATS)[number];
export type Survivor = Content['survivors'][number];
export type GameMap = Content['maps'][number];
export type Hazard = GameMap['hazard'];
export type NightEvent = Content['events'][number];
export type WaveRow = Content['waves']['list'][number];

/** The state names a record by its place in its list. Content names it by id. */
export function placeOf(list: readonly { id: string }[], id: string): number {
  return list.findIndex((record) => record.id === id);
}

export function recordOf<Row extends { id: string }>(list: readonly Row[], id: string): Row {
  return list[placeOf(list, id)];
}
