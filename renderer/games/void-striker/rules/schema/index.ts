// All that a run's content may hold. It checks run files, and its labels become the workshop.
import type { ValueOf } from '#engine/knobs';
import {
  count,
  dial,
  either,
  group,
  oneOf,
  optional,
  records,
  reference,
  table,
} from '#engine/knobs';
import { bosses, hunters } from './bosses';
import { enemies } from './enemies';
import { LOOKS } from './looks';
import { mods } from './mods';
import { route, sectors } from './sectors';
import { ships } from './ships';

const powerTicks = count('Ticks that it lasts', 60, 1800);

const pickups = group('Pickups', {
  chance: dial('Chance from a kill', 0, 1, 0.005),
  fallSpeed: dial('Falling speed', 0.3, 4, 0.1),
  points: count('Points', 0, 5000),
  drops: table('What enemies drop', reference('Drop', 'pickups.kinds'), 1, 12),
  kinds: records(
    'Kinds',
    {
      look: LOOKS.pickup,
      effect: either('Effect', {
        shield: {},
        life: {},
        rapid: { ticks: powerTicks, reload: dial('Share of the reload time', 0.3, 1, 0.05) },
        pierce: { ticks: powerTicks },
        pulse: { damage: dial('Damage', 1, 50, 1) },
      }),
    },
    1,
    12,
  ),
});

const asteroids = group('Asteroids', {
  gravity: dial('Gravity', 0.005, 0.5, 0.005),
  gravityPerWave: dial('More gravity each wave', 0, 0.02, 0.001),
  terminalSpeed: dial('Terminal speed', 0.5, 10, 0.1),
  terminalSpeedPerWave: dial('More terminal speed each wave', 0, 0.3, 0.01),
  base: count('Asteroids a wave', 0, 40),
  perWave: dial('More each wave', 0, 6, 0.1),
  pieces: count('Pieces when one splits', 0, 5),
  kick: dial('How hard pieces are thrown', 0, 6, 0.1),
  armour: dial('Armour of the largest', 0, 20, 1),
  sizes: table(
    'Sizes, from the smallest',
    group('Size', { radius: count('Radius', 6, 50), points: count('Points', 0, 1000) }),
    2,
    3,
  ),
});

const highest = count('Highest', 1, 99);

const multiplier = either('Score multiplier', {
  shards: {
    perStep: count('Shards for each step', 1, 30),
    max: highest,
    fadeTicks: count('Ticks until a shard fades', 30, 900),
    reach: count('Shards fly to a ship within', 20, 300),
    leakPerSecond: dial('Share that leaks away each second', 0, 0.2, 0.002),
    specialCharge: dial('Share of a special that a shard recharges', 0, 0.5, 0.01),
    keptOnHit: dial('Share kept after a hit', 0, 1, 0.05),
  },
  kills: {
    perStep: count('Kills for each step', 1, 30),
    max: highest,
    lapseTicks: count('Ticks until it lapses', 30, 900),
  },
});

const bounty = group(
  'Bounty',
  {
    worth: dial(
      'Share more points for each step',
      0,
      0.2,
      0.01,
      'At 0.05, ten steps pay half as much again.',
    ),
    pace: dial(
      'Share faster for each step',
      0,
      0.025,
      0.001,
      'Foes fly and fire faster, and warn for less long.',
    ),
    most: count('Most steps', 1, 24, 'The bounty grows no further than this.'),
    lostOnHit: count('Steps lost with a life', 0, 24, 'A broken shield costs none.'),
  },
  'It rises a step with each wave that costs no life. Foes grow faster, and are worth more.',
);

export const contentKnobs = group('Void Striker', {
  volley: group('Volley', {
    bullets: count('Bullets', 1, 15),
    spreadRadians: dial('Angle between bullets (radians)', 0, 1, 0.01),
    speed: dial('Bullet speed', 3, 24, 0.5),
    radius: dial('Bullet radius', 2, 12, 0.5),
  }),
  player: group('Player', {
    lives: count('Lives', 1, 9),
    maxLives: count('Most lives that pickups give', 1, 9),
    graceTicks: count('Ticks of grace after a hit', 10, 300),
    radius: dial('Hit radius', 3, 12, 0.5),
    cards: count('Mods in an offer', 1, 4),
    rerolls: count('Rerolls in a run', 0, 9),
    fitted: optional(table('Mods fitted at the start', reference('Mod', 'mods'), 1, 8)),
    deck: optional(
      group(
        'Deck',
        { pairs: count('Pairs that evolve', 0, 32), singles: count('Other mods', 0, 64) },
        'Each run is dealt this many, and offers no others. Without it, a run offers every mod.',
      ),
    ),
  }),
  ships,
  mods,
  pickups,
  multiplier,
  route,
  sectors,
  waves: group('Waves', {
    base: count('Fewest enemies', 0, 60, 'A wave is topped up to this with squads already met.'),
    perWave: count('More each wave', 0, 24),
    speedPerWave: dial('Share faster each wave', 0, 0.08, 0.005),
    steepest: count('Last wave that is faster', 1, 40),
    squadTicks: count('Ticks between squads', 30, 600),
    crowd: count('The next squad waits at this many', 10, 200),
    breakTicks: count('Ticks between waves', 1, 300),
    sweepBonus: count('Bonus when none gets past', 0, 5000),
  }),
  escorts: group(
    'Escorts',
    {
      enemy: reference('Enemy', 'enemies'),
      fromWave: count('First wave with escorts', 1, 30),
      sharePerWave: dial('Share of a wave, times its number', 0, 0.5, 0.01),
      maxShare: dial('Largest share', 0, 0.8, 0.05),
      edges: table(
        'Ways in',
        oneOf('Edge', ['top', 'left', 'right', 'bottom']),
        1,
        12,
        'Each wave opens one more.',
      ),
    },
    'A few of these come with every squad.',
  ),
  enemies,
  shots: group('Enemy fire', {
    fromWave: count('First wave that shoots', 1, 30),
    speed: dial('Shot speed', 1, 7, 0.1),
    radius: dial('Shot radius', 2, 10, 0.5),
  }),
  asteroids,
  hunters,
  bosses,
  difficulties: records(
    'Difficulties',
    {
      pace: dial('Enemy pace', 0.5, 1.5, 0.05),
      bossHealth: dial('Health of bosses and hunters', 0.3, 2, 0.05),
      extraLives: count('Extra lives', 0, 5),
      bounty: optional(bounty),
    },
    1,
    5,
  ),
});

export type Content = ValueOf<typeof contentKnobs>;
export type Bounty = ValueOf<typeof bounty>;
export type PickupRecord = Content['pickups']['kinds'][number];
export type Edge = Content['escorts']['edges'][number];

/** Where a reference leads. Content is checked before it is played, so it is always there. */
export function placeOf(records: readonly { id: string }[], id: string): number {
  return records.findIndex((record) => record.id === id);
}

export function byId<Row extends { id: string }>(records: readonly Row[], id: string): Row {
  return records[placeOf(records, id)];
}
