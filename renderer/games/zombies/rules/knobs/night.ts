// Where a night is spent, and what it brings.
import * as z from 'zod';
import {
  count,
  dial,
  drawn,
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
import { FIELD, TILE, TILE_MARKS } from '../arena';
import { SITE_LOOKS, THEME_LOOKS } from './looks';
import { call, PLACES, strike } from './zombies';

const timetable = {
  quietTicks: count('Ticks between', 60, 1800),
  warningTicks: count('Warning ticks', 45, 300),
};

export const maps = records(
  'Maps',
  {
    blurb: words('Description', 90),
    theme: oneOf('Theme', THEME_LOOKS),
    tiles: drawn('Tiles', () =>
      z
        .array(z.string().regex(new RegExp(`^[${TILE_MARKS}]{${FIELD.width / TILE}}$`)))
        .length(FIELD.height / TILE),
    ),
    hazard: either('Hazard', {
      bog: { pace: dial('Speed in it ×', 0.2, 1, 0.05) },
      ice: { grip: dial('Grip', 0.02, 1, 0.01) },
      wires: {
        ...timetable,
        shockTicks: count('Ticks that a shock lasts', 10, 120),
        damagePerTick: dial('Damage a tick', 0.05, 2, 0.05),
      },
      train: {
        ...timetable,
        speed: dial('Speed', 10, 40, 1),
        damage: dial('Damage a tick to a boss', 0, 20, 0.5),
        knock: dial('Knock-back', 0, 20, 1),
      },
    }),
    event: optional(reference('Its own event', 'events')),
  },
  1,
  12,
);

export const events = records(
  'Events',
  {
    advice: words('What to do', 70),
    isLocal: optional(toggle('Only where a map or a wave names it')),
    fromWave: count('Earliest wave', 1, 30),
    ticks: count('Ticks allowed', 300, 3600),
    sites: group('Places to reach', {
      look: oneOf('Look', SITE_LOOKS),
      count: count('How many', 1, 6),
      at: oneOf('Where', PLACES),
      radius: dial('Radius', 30, 140, 5),
      holdTicks: count('Ticks to stand at each', 1, 900),
    }),
    reward: oneOf('Reward', ['card', 'life', 'ammo', 'reroll']),
    blackout: optional(
      group('Blackout', { torchRange: dial('Reach of the torch ×', 0.2, 1, 0.05) }),
    ),
    strikes: optional(
      group('From above', {
        everyTicks: count('Ticks between', 15, 300),
        scatter: dial('Scatter', 0, 600, 10),
        strike,
      }),
    ),
    rush: optional(group('Rush', { everyTicks: count('Ticks between', 30, 900), ...call })),
    wind: optional(dial('Wind', -2, 2, 0.1, 'It pushes everybody to the right, or to the left.')),
    hazardRate: optional(count('Hazard comes this much sooner ×', 1, 20)),
  },
  0,
  30,
);

const wave = group('Wave', {
  size: count('Zombies', 1, 3000),
  brings: optional(
    oneOf('The night draws', ['newcomer', 'event', 'local event', 'boss', 'finale']),
  ),
  bossHealth: optional(
    dial('Boss health ×', 0.2, 6, 0.1, 'It lets a late boss keep up with a grown build.'),
  ),
  toughness: optional(
    dial(
      'Health ×',
      0.2,
      6,
      0.1,
      'It is for the kinds that gain health each wave, but not bosses.',
    ),
  ),
  leader: optional(reference('Led by', 'zombies')),
  event: optional(reference('Event', 'events')),
});

export const waves = group('Waves', {
  first: count('Begin at wave', 1, 60, 'You are dealt a card for each wave that is left out.'),
  list: table('Waves', wave, 1, 40, 'After the last, the last five come round again, and grow.'),
  growth: count('More zombies in each later wave', 1, 500),
  maxAlive: count('Most alive at once', 5, 1000),
  speedGain: dial('Speed gained each wave', 0, 0.25, 0.001),
  maxSpeedGain: dial('Most speed gained', 0, 2, 0.05),
  openingTicks: count('Ticks before the first wave', 30, 600),
  arrivalTicks: count('Ticks for the first wave to arrive', 60, 1200),
  arrivalTicksPerWave: count('More ticks for each later wave', 0, 120),
  maxArrivalTicks: count('Most ticks to arrive', 60, 2400),
  gates: count('Gates open at first', 1, 8),
  wavesPerGate: count('Waves for each further gate', 1, 20),
  safeDistance: dial('Nothing enters this near to you', 60, 300, 10),
  restTicks: count('Ticks between waves', 60, 600),
  partnerCrowd: dial('Wave size for two players ×', 1, 3, 0.1, 'Bosses grow by as much.'),
  newcomerShare: dial('A newcomer is this much commoner ×', 1, 6, 0.5, 'In its first wave only.'),
  castGain: optional(
    dial(
      'Drawn kinds grow commoner by',
      0,
      0.5,
      0.01,
      'A share more in each wave, as walkers give way to them.',
    ),
  ),
  eventDelayTicks: count('Ticks into a wave that its event begins', 0, 1200),
  mercy: dial(
    'Events that give a life are likelier ×',
    1,
    10,
    0.5,
    'While you are on your last life.',
  ),
  gong: optional(
    group(
      'Gong',
      {
        fromWave: count('First wave', 1, 30, 'From then until dawn, a wave with no event has one.'),
        haste: dial('The wave arrives faster ×', 1, 6, 0.1, 'Once the gong has been struck.'),
        holdTicks: count('Ticks to stand by it', 1, 180, 'So that nobody strikes it in passing.'),
        openTicks: count('Ticks that it waits', 0, 900, 'Counted from the start of the wave.'),
      },
      'Striking it hurries the wave, and earns an extra card.',
    ),
  ),
  flood: optional(
    group(
      'Flood',
      {
        surges: count('Surges in a wave', 1, 8),
        surgeTicks: count('Ticks that each lasts', 20, 240),
      },
      'They come over a whole wall at once, and not through a gate.',
    ),
  ),
  dawn: optional(
    group('Dawn', {
      wave: count('After wave', 1, 60, 'Surviving it is the victory.'),
      restTicks: count('Ticks of sunrise', 0, 900),
      speedGain: dial('Speed gained each wave after it', 0, 1.5, 0.01),
    }),
  ),
});
