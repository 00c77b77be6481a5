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
  words,
} from '#engine/knobs';
import { LOOKS } from './looks';

/** What mods add to, each from 0, with the least and the most that it can come to. */
export const TRAIT_LIMITS = {
  /** These five are shares: 0.5 is half as much again. */
  power: [-0.8, 20],
  rate: [-0.8, 4],
  spread: [-1, 3],
  velocity: [-0.5, 2],
  calibre: [-0.5, 3],
  /** More bullets in a volley. */
  bullets: [0, 10],
  /** How many targets a bullet passes through, edges it rebounds from, and foes it arcs to. */
  pierce: [0, 10],
  bounces: [0, 6],
  chain: [0, 6],
  /** Radians a tick. */
  homing: [0, 0.2],
  /** The radius of the splash round each hit. */
  blast: [0, 120],
  chillTicks: [0, 300],
  /** The chance that a bullet can shoot down enemy fire. */
  flak: [0, 1],
  /** More power while the ship moves, and more rate while it stands still. */
  momentum: [0, 5],
  siege: [0, 5],
  /** Shares of the ship's speed, of its pull on shards, and of its special's recharge. */
  thrust: [-0.5, 1],
  magnet: [0, 8],
  recharge: [0, 4],
  shieldsPerMinute: [0, 6],
} as const;
export type Trait = keyof typeof TRAIT_LIMITS;
export type Traits = Record<Trait, number>;
export const TRAITS = Object.keys(TRAIT_LIMITS) as Trait[];

const everyTicks = count('Ticks to recharge', 1, 1200);
const damage = dial('Damage', 0.1, 100, 0.1);

const device = either(
  'Device',
  {
    launcher: {
      trigger: oneOf('Fires on', ['fire', 'move', 'hit', 'kill', 'bounce', 'shard', 'special']),
      everyTicks,
      bullets: count('Bullets', 1, 24),
      aim: oneOf('Aim', ['ahead', 'behind', 'sides', 'around']),
      spreadRadians: dial('Angle between bullets (radians)', 0, 1.5, 0.05),
      art: LOOKS.bullet,
      speed: dial('Speed', 0.5, 16, 0.5),
      lifeTicks: count('Ticks that a bullet lasts', 2, 600),
      radius: count('Radius', 2, 40),
      damage,
      drag: optional(dial('Share of its speed lost each tick', 0, 0.5, 0.01)),
      pierce: optional(count('Targets pierced', 1, 99)),
      homing: optional(dial('Homing (radians a tick)', 0, 0.2, 0.01)),
      blast: optional(count('Blast radius', 10, 160)),
      pull: optional(count('Drags enemies in from', 20, 260)),
    },
    drones: { count: count('Drones', 1, 4), everyTicks, damage },
    blades: {
      count: count('Blades', 1, 8),
      orbit: count('Distance from the ship', 30, 180),
      radius: count('Radius', 6, 30),
      damage,
    },
    lance: {
      everyTicks,
      beams: count('Beams', 1, 5),
      halfWidth: count('Half width', 3, 40),
      damage,
    },
    pulse: {
      everyTicks,
      radius: count('Radius', 40, 500),
      chillTicks: count('Ticks of chill', 0, 600),
      damage,
    },
    storm: { everyTicks, reach: count('Reach', 60, 500), jumps: count('Jumps', 0, 12), damage },
  },
  'A weapon of its own. Each level adds as many bullets, drones or blades again, or as much damage.',
);
export type Device = ValueOf<typeof device>;
export type DeviceOf<Kind> = Extract<Device, { kind: Kind }>;

const boost = group('Boost', {
  trait: oneOf('Trait', TRAITS),
  amount: dial('Added for each level', -1, 150, 0.01),
});

export const mods = records(
  'Mods',
  {
    blurb: words('Blurb', 90),
    look: LOOKS.mod,
    levels: count('Levels', 1, 4),
    boosts: table('Boosts', boost, 0, 4),
    device: optional(device),
    evolves: optional(
      group(
        'Evolves from',
        { first: reference('First mod', 'mods'), second: reference('Second mod', 'mods') },
        'It is offered only to a ship that has both, and then at once.',
      ),
    ),
  },
  0,
  64,
);
export type ModRecord = ValueOf<typeof mods>[number];
