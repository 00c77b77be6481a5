import type { ValueOf } from '#engine/knobs';
import {
  count,
  dial,
  group,
  oneOf,
  optional,
  records,
  reference,
  table,
  words,
} from '#engine/knobs';
import { gun } from './enemies';
import { LOOKS } from './looks';

export const hunters = group(
  'Hunters',
  {
    worldSpeed: dial('World speed while a hunter lives', 0.1, 2, 0.05),
    firstWave: count('First hunter wave', 1, 99),
    wavesBetween: count('Waves until the next', 1, 10),
    health: count('Health', 1, 600),
    healthPerTier: count('More health each generation', 0, 200),
    radius: count('Radius', 24, 70),
    speed: dial('Speed of the first', 0.5, 6, 0.05),
    speedToGain: dial('Speed that later ones creep up by', 0, 4, 0.05),
    agility: dial('How sharply it turns', 0.01, 0.3, 0.005),
    huntTicks: count('Ticks between attacks', 30, 600),
    warningTicks: count('Ticks of warning', 15, 180),
    restTicks: count('Ticks of rest after an attack', 10, 180),
    chargeSpeed: dial('Charge speed', 4, 18, 0.5),
    chargeLength: count('Length of a charge', 120, 900),
    rings: count('Rings in an attack', 1, 8),
    ringShots: count('Shots in a ring', 4, 32),
    ringTicks: count('Ticks between rings', 8, 90),
    beamTicks: count('Ticks that the beam lasts', 40, 240),
    beamRadians: dial('Sweep of the beam (radians)', 0.1, 2, 0.05),
    kills: count('Counts as this many kills', 1, 20),
    points: count('Points a generation', 0, 10_000),
    prize: reference('Drops', 'pickups.kinds'),
    rarePrize: reference('Now and then drops', 'pickups.kinds'),
    rareEvery: count('Hunters for each rare drop', 1, 10),
    forms: records(
      'Forms',
      {
        advice: words('Advice', 60),
        art: LOOKS.hunter,
        attack: oneOf('Attack', ['charge', 'rings', 'beam']),
      },
      1,
      8,
      'They come in turn, and each time round they know one more of each other’s attacks.',
    ),
  },
  'A hunter homes on the ship and slows the rest of the world.',
);
export type HunterForm = ValueOf<typeof hunters>['forms'][number];
export type Attack = HunterForm['attack'];

const part = group('Part', {
  art: LOOKS.part,
  x: count('To the right', -220, 220),
  y: count('Below', -160, 160),
  lagTicks: count('Ticks behind', 0, 600, 'A part that lags follows the core like a tail.'),
  radius: count('Radius', 10, 44),
  health: count('Health', 1, 500),
  gun: optional(gun),
});
export type PartRecord = ValueOf<typeof part>;

const phase = group('Phase', {
  pace: dial('Flying speed', 0.3, 3, 0.05),
  regrows: count('Broken parts that grow back', 0, 12),
  guns: table('Guns', gun, 0, 3),
});

export const bosses = records(
  'Bosses',
  {
    advice: words('Advice', 60),
    look: LOOKS.boss,
    radius: count('Radius', 24, 90),
    health: count('Health', 1, 3000),
    guard: dial(
      'Guard',
      0,
      0.9,
      0.05,
      'The share of damage that it shrugs off while it has parts.',
    ),
    patienceTicks: count('Ticks until its guns begin to quicken', 300, 9000),
    points: count('Points', 0, 100_000),
    prize: reference('Drops', 'pickups.kinds'),
    path: group('Path', {
      y: count('Height of its middle', 90, 270),
      across: count('Swing to each side', 0, 380),
      down: count('Swing up and down', 0, 180),
      lapTicks: count('Ticks for a lap', 300, 3000),
    }),
    spinRadians: dial('Its parts’ turn a tick (radians)', -0.03, 0.03, 0.001),
    parts: table('Parts', part, 0, 12),
    phases: table('Phases', phase, 1, 4, 'Each takes an equal share of its health.'),
  },
  0,
  12,
);
export type BossRecord = ValueOf<typeof bosses>[number];
