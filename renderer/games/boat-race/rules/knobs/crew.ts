// Boats, and the people who sail them.
import type { ValueOf } from '#engine/knobs';
import { colour, dial, group, oneOf, optional, records, reference } from '#engine/knobs';
import { table, toggle, words } from '#engine/knobs';

const BLURB = optional(words('Description', 80));

/** Captains, tricks and refits all work by multiplying these. One that is left out counts as 1. */
const perks = group('Perks, as multiples', {
  speed: optional(dial('Top speed', 0.5, 1.6, 0.005)),
  engine: optional(
    dial('Speed under power', 0.5, 1.6, 0.01, 'A boat with sails has an engine too.'),
  ),
  sails: optional(
    dial('Speed under sail', 0.5, 1.6, 0.01, 'It does nothing for a boat with none.'),
  ),
  turning: optional(dial('Turning', 0.5, 2, 0.01)),
  surge: optional(dial('Surge from a gate', 0, 4, 0.05)),
  weather: optional(dial('Help from gusts and a fair tide', 0, 3, 0.05)),
  knocks: optional(dial('Speed lost to knocks', 0, 2, 0.05, 'At 0, even a buoy does no harm.')),
  charge: optional(dial('How fast a drift charges', 0, 4, 0.05)),
  burst: optional(dial('Burst from a drift', 0, 3, 0.05)),
  slipstream: optional(dial('Help from a slipstream', 0, 3, 0.05)),
  streak: optional(dial('Help from clean gates', 0, 3, 0.05)),
  strain: optional(dial('Engine heat, and loss from bad trim', 0, 2, 0.05)),
  cooldown: optional(dial('Wait for the trick', 0.25, 2, 0.05)),
});

export const boats = records(
  'Boats',
  {
    blurb: BLURB,
    look: oneOf('Look', ['dive-boat', 'catamaran', 'schooner']),
    topSpeed: dial('Top speed', 1, 9, 0.01, 'In chart units a tick. The screen is 1,280 across.'),
    pickup: dial('Pick-up', 0.004, 0.1, 0.001, 'The share of missing speed made up each tick.'),
    turnRadiansPerTick: dial('Turning', 0.01, 0.08, 0.001),
    swing: dial('How soon it answers the rudder', 0.02, 0.5, 0.01),
    grip: dial('Grip on the water', 0.005, 0.4, 0.005, 'The share of a slide lost each tick.'),
    sailShare: dial('Share of its power from sails', 0, 1, 0.05),
    hull: group('Hull', {
      halfKeel: dial('Half its keel', 16, 40, 1),
      radius: dial('Half its breadth', 13, 20, 1),
    }),
  },
  1,
  8,
);

export const sailPulls = table(
  'Pull of the sails',
  dial('Pull', 0.1, 2, 0.05),
  2,
  13,
  'At even steps, from heading into the wind to running before it.',
);

const trick = group(
  'Trick',
  {
    name: words('Name', 24),
    look: oneOf('Look', ['rocket', 'whirl', 'breeze', 'blast']),
    cooldownSeconds: dial('Seconds to recharge', 3, 60, 1),
    seconds: dial('Seconds that it lasts', 0.5, 15, 0.5),
    perks,
    burst: optional(dial('Burst of speed', 0, 5, 0.1)),
    fairWind: optional(toggle('Brings its own wind', 'Sails draw on any heading.')),
    blast: optional(
      group('Shoves other boats', {
        radius: dial('Reach', 60, 500, 10),
        shove: dial('Shove', 0, 5, 0.1),
        slowing: dial('Share of their speed lost', 0, 0.9, 0.05),
      }),
    ),
  },
  'What the horn does.',
);

export const captains = records(
  'Captains',
  {
    blurb: BLURB,
    look: oneOf('Portrait', ['boy', 'pirate', 'old-salt', 'dog', 'lobsterman', 'commodore']),
    colour: colour('Colour'),
    perks,
    trick: optional(trick),
  },
  1,
  12,
);

const racecraft = group('How they race', {
  tautness: dial('Line', 0.02, 1, 0.02, 'Low sweeps wide and smooth. High goes the shortest way.'),
  buoyRoom: dial('Room left for a buoy', 20, 120, 1),
  driftRadians: dial('Least bend worth a drift', 0.1, 3, 0.05),
  temper: dial('Temper', 0, 1, 0.05, 'How hard they block a boat that is trying to pass.'),
  daring: dial('Daring', 0, 1, 0.05, 'The chance that they take the shortcut.'),
  mistake: optional(
    group('Mistake', {
      habit: oneOf('Habit', ['dozes', 'runs-wide', 'flat-out']),
      everySeconds: dial('Seconds between, on average', 3, 120, 1),
      seconds: dial('Seconds that it lasts', 0.2, 20, 0.1),
    }),
  ),
});

export const rivals = records(
  'Rivals',
  {
    captain: reference('Captain', 'captains', 'Stays ashore if a player has picked this captain.'),
    boat: optional(reference('Own boat', 'boats', 'With none, takes one that nobody picked.')),
    racecraft: optional(racecraft),
  },
  0,
  12,
);

export const refits = records(
  'Refits',
  {
    blurb: BLURB,
    look: oneOf('Picture', [
      'propeller',
      'rudder',
      'fins',
      'bottle',
      'gull',
      'bell',
      'horn',
      'fender',
      'bucket',
      'tables',
      'pennant',
    ]),
    perks,
  },
  1,
  24,
);

export const signals = records(
  'Signals',
  { advice: words('What it means', 36), colour: colour('Colour of its flag'), perks },
  1,
  24,
  'Halfway through each race one is hoisted, and changes the rules for every boat.',
);

export type Signal = ValueOf<typeof signals>[number];
export type Perks = Required<ValueOf<typeof perks>>;
export type BoatKind = ValueOf<typeof boats>[number];
export type Captain = ValueOf<typeof captains>[number];
export type Trick = ValueOf<typeof trick>;
export type Rival = ValueOf<typeof rivals>[number];
export type Racecraft = ValueOf<typeof racecraft>;
export type Refit = ValueOf<typeof refits>[number];
