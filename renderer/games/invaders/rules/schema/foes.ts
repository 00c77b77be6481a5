// What comes down: breeds of invader, their families, and how they attack.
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
import { CREATURE_ARTS, FAMILY_SIGNS, HULL_ARTS } from './looks';

export const bombs = group('Bombs', {
  release: oneOf(
    'How bombs are dropped',
    ['chance', 'turns'],
    'In turns, there are three at most.',
  ),
  look: oneOf('Look', ['slim', 'bold']),
  speed: dial('Fall a step', 0.5, 8, 0.25),
  lateSpeed: dial('Fall a step when few invaders are left', 0.5, 8, 0.25),
  lateInvaders: count('How many count as few', 0, 55),
  drift: dial('Most sideways drift', 0, 2, 0.1),
  warningTicks: count('Ticks of warning before a special attack', 5, 120),
  ceasefireTicks: count('Quiet ticks at the start of a wave', 0, 300),
  readingTicks: count('More quiet ticks at the start of a run', 0, 300),
  reloads: table(
    'Reload, when bombs take turns',
    group('Stage', {
      fromScore: count('From this score', 0, 100_000),
      steps: count('Bomb steps', 1, 100),
    }),
    1,
    8,
  ),
});

const HATCHING = {
  breed: reference('Breed', 'breeds'),
  count: count('How many', 1, 6),
  most: count('Most alive at once', 1, 24),
  perches: count('Places for them in the ranks', 1, 12),
  rise: count('Those places are this much higher', 0, 60),
};

export const attacks = records(
  'Attacks',
  {
    move: either('Move', {
      drop: {},
      throw: {
        count: count('Bombs abreast', 1, 11),
        gap: count('Gap between them on the ground', 0, 120),
        paces: table('Volleys', dial('Speed, as a share of the usual', 0.3, 3.5, 0.05), 1, 6),
      },
      spray: { count: count('Bombs', 1, 13), slant: dial('Slant between them', 0, 1, 0.01) },
      curtain: {
        reach: count('Bombs on each side', 3, 14),
        gap: count('Gap between them', 12, 40),
        pace: dial('Speed, as a share of the usual', 0.3, 2, 0.05),
      },
      shell: {
        count: count('Splinters', 2, 9),
        slant: dial('Slant between them', 0, 1, 0.01),
        altitude: count('It bursts this far above the ground', 30, 200),
      },
      ember: {
        width: count('Width of its fire', 6, 80),
        ticks: count('Ticks that it burns', 10, 400),
      },
      seeker: {
        steering: dial('Steering', 0, 0.2, 0.005),
        pace: dial('Speed, as a share of the usual', 0.3, 2, 0.05),
      },
      beam: {
        count: count('Beams', 1, 5),
        gap: count('Gap between them', 0, 150),
        width: count('Width', 2, 40),
        warningTicks: count('Ticks of warning', 20, 180),
        ticks: count('Ticks that it burns', 5, 180),
      },
      hatch: HATCHING,
    }),
  },
  1,
  40,
  'All but a plain drop are signalled first.',
);

export const families = records(
  'Families',
  {
    sign: oneOf('Sign', FAMILY_SIGNS),
    colour: colour('Colour'),
    power: reference('A set earns', 'powers'),
  },
  0,
  8,
);

const attackList = table('Attacks, used in turn', reference('Attack', 'attacks'), 0, 8);

const giant = group(
  'Giant',
  {
    hull: oneOf('Hull', HULL_ARTS),
    colour: colour('Hull colour'),
    span: count('Width of the hull', 60, 300, 'Shots glance off it. Only the core can be hurt.'),
    parts: table(
      'Parts',
      group('Part', {
        breed: reference('Breed', 'breeds'),
        x: count('Right of the core', -150, 150),
        y: count('Below the core', 0, 60),
      }),
      0,
      8,
    ),
    phases: table(
      'Phases',
      group('Phase', {
        attacks: attackList,
        everyTicks: count('Ticks between attacks', 10, 600),
        haste: dial('Speed of the patrol', 0.5, 4, 0.1),
      }),
      1,
      4,
      'Each lasts for an equal share of the core’s health.',
    ),
  },
  'It is the core of a great hull, with parts that can be broken off.',
);

export const breeds = records(
  'Invaders',
  {
    letter: words('Its letter in a formation', 1),
    family: optional(
      reference('Family', 'families', 'One with none neither makes nor breaks a set.'),
    ),
    look: group('Look', {
      art: oneOf('Picture', CREATURE_ARTS),
      body: colour('Body'),
      accent: colour('Accent'),
      isBanded: optional(toggle('It takes its colour from its height, as in 1978')),
    }),
    width: count('Width', 6, 64),
    height: count('Height', 6, 48),
    points: count('Points', 0, 10_000),
    health: count('Hits to destroy', 1, 900),
    attacks: attackList,
    eagerness: optional(dial('It attacks this much more often', 0.5, 30, 0.5)),
    boss: optional(
      group('Boss', { partnerShare: dial('Extra health for each partner', 0, 2, 0.1) }),
    ),
    dives: optional(toggle('It dives at the cannon')),
    carries: optional(toggle('It drops a capsule')),
    splits: optional(group('It splits when destroyed', HATCHING)),
    guards: optional(
      group('It guards its neighbours', {
        reach: count('Reach', 10, 400),
        damageShare: dial('Share of damage that gets through', 0.1, 1, 0.01),
      }),
    ),
    fades: optional(
      group('It fades out of reach', { everyTicks: count('Ticks between fades', 60, 600) }),
    ),
    dodges: optional(
      group('It dodges a shot', {
        pixels: count('Length of its hop', 4, 40),
        restTicks: count('Ticks before it can hop again', 30, 600),
      }),
    ),
    reflects: optional(
      group('It throws cold shots back', {
        damageShare: dial('Share of their damage that gets through', 0.1, 1, 0.05),
      }),
    ),
    explodes: optional(
      group('It explodes', { radius: count('Radius', 10, 120), damage: count('Damage', 1, 20) }),
    ),
    leads: optional(
      group('It leads its wave', {
        share: dial('Share of the wave that must still stand', 0, 1, 0.05),
        pointsEach: count('Bonus for each that does', 0, 500),
        stunTicks: count('Ticks for which they then hold fire', 0, 900),
      }),
    ),
    giant: optional(giant),
  },
  1,
  64,
);
