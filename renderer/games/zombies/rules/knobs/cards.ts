import {
  colour,
  count,
  dial,
  either,
  group,
  oneOf,
  optional,
  records,
  reference,
  table,
  toggle,
  words,
} from '#engine/knobs';
import { CARD_MOTIFS, SURVIVOR_LOOKS } from './looks';

export const STATS = [
  'fireRate',
  'speed',
  'heavyDamage',
  'ammo',
  'luck',
  'knock',
  'blastRadius',
  'dazzle',
  'torchRange',
  'torchWidth',
  'rollRate',
  'helperRate',
  'waveSize',
] as const;

const TRIGGERS = [
  'shot',
  'hit',
  'kill',
  'burningKill',
  'chilledKill',
  'blast',
  'inBeam',
  'roll',
  'rolling',
  'hurt',
  'crate',
  'tick',
  'stillTick',
  'wave',
] as const;

const radius = dial('Radius', 0, 320, 5);
const damage = dial('Damage', 0, 60, 0.5);
const ticks = count('Ticks', 1, 900);
const blast = { radius: dial('Radius', 20, 320, 5), damage, knock: dial('Knock-back', 0, 20, 1) };

const boosts = table(
  'Boosts',
  group('Boost', {
    stat: oneOf('What', STATS),
    amount: dial('Gain', -0.8, 1.5, 0.01, '0.25 adds a quarter.'),
  }),
  1,
  4,
);

const trick = group('Trick', {
  when: oneOf('When', TRIGGERS),
  every: count('Every', 1, 3600, 'At 3, it happens every third time.'),
  does: either('What happens', {
    blast,
    mine: blast,
    ignite: { radius, ticks },
    chill: { radius, ticks },
    arc: { jumps: count('Jumps', 1, 20), range: dial('Longest jump', 40, 400, 10), damage },
    volley: {
      weapon: reference('Shots of', 'weapons'),
      count: count('How many', 1, 16),
      spreadRadians: dial('Spread', 0, 6.28, 0.01),
      turnRadians: dial('Turned by', 0, 3.14, 0.01),
    },
    flare: { radius: dial('Reach of its lure', 60, 400, 10), ticks },
    frenzy: { rate: dial('Rate of fire ×', 1, 3, 0.1), ticks },
    refund: { crates: dial('Share of a crate', 0.01, 1, 0.01) },
    floorFire: {},
    barrel: {},
    guard: {},
    life: {},
  }),
});

const restTicks = count('Ticks between attacks', 4, 240);
const helper = either('Helper', {
  turret: {
    weapon: reference('Shots of', 'weapons'),
    range: dial('Range', 100, 800, 10),
    restTicks,
  },
  dog: { damage, speed: dial('Speed', 2, 8, 0.1), range: dial('Leash', 80, 600, 10), restTicks },
  saw: {
    damage,
    range: dial('Orbit', 30, 140, 5),
    turnRadians: dial('Turn in a tick', 0.02, 0.2, 0.01),
    restTicks,
  },
});

export const cards = records(
  'Cards',
  {
    blurb: words('What it does', 90),
    rarity: reference('Rarity', 'rarities'),
    suit: optional(reference('Suit', 'suits', 'A card with none is in every night’s deck.')),
    look: group('Picture', {
      motifs: table('Motifs', oneOf('Motif', CARD_MOTIFS), 1, 2),
      colour: colour('Colour'),
    }),
    most: optional(count('Most copies', 1, 9, 'Without it, there is no limit.')),
    needs: optional(table('Needs one of', reference('Card', 'cards'), 1, 6)),
    hasPrice: optional(toggle('Marked as having a price')),
    lives: optional(count('Lives', -2, 2)),
    pierce: optional(count('More zombies pierced', 1, 5)),
    bounces: optional(count('Bounces off walls', 1, 5)),
    homingRadians: optional(dial('Shots turn in a tick by', 0.01, 0.3, 0.01)),
    morePicks: optional(count('More cards at once', 1, 3)),
    boosts: optional(boosts),
    tricks: optional(table('Tricks', trick, 1, 3)),
    helpers: optional(table('Helpers', helper, 1, 3)),
  },
  1,
  120,
);

export const suits = records('Suits', {}, 1, 20, 'Families of cards that work well together.');

export const rarities = records(
  'Rarities',
  { colour: colour('Colour'), share: dial('How common', 0.01, 1, 0.01) },
  1,
  6,
);

export const survivors = records(
  'Survivors',
  {
    blurb: words('Kit', 90),
    look: oneOf('Look', SURVIVOR_LOOKS),
    weapon: optional(reference('Starts with', 'weapons')),
    cards: optional(table('Starting cards', reference('Card', 'cards'), 1, 8)),
    boosts: optional(boosts),
    rerolls: optional(count('More rerolls', 1, 9)),
  },
  1,
  12,
);
