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
  toggle,
} from '#engine/knobs';
import { LOOKS } from './looks';

const shotSpeed = dial('Shot speed', 0.3, 2.5, 0.05, 'Times the speed of all enemy fire.');

export const gun = group('Gun', {
  reloadTicks: count('Ticks between bursts', 1, 900),
  rounds: count('Rounds in a burst', 1, 24),
  pattern: either('Pattern', {
    fan: {
      shots: count('Shots', 1, 12),
      spreadRadians: dial('Angle between shots (radians)', 0, 1, 0.01),
      speed: shotSpeed,
    },
    ring: {
      shots: count('Shots', 1, 32),
      twistRadians: dial('Turn each round (radians)', -1, 1, 0.01, 'A small turn makes a spiral.'),
      speed: shotSpeed,
    },
    ray: {
      ticks: count('Ticks that it burns', 6, 180),
      sweepRadians: dial('Sweep (radians)', -1.5, 1.5, 0.05),
    },
    mortar: { radius: count('Blast radius', 20, 140) },
    launch: { enemy: reference('Enemy', 'enemies'), count: count('How many', 1, 20) },
    rocks: { count: count('Rocks', 1, 8) },
  }),
});
export type Gun = ValueOf<typeof gun>;

const flight = either('Flight', {
  drift: { sway: count('Sway', 0, 150, 'How far it snakes to each side.') },
  chase: {
    gainPerTick: dial('Speed gained a tick', 0, 0.01, 0.0001),
    topSpeedRatio: dial('Top speed, times the base', 1, 3, 0.1),
  },
  flock: { turnRadians: dial('Turn a tick (radians)', 0.005, 0.2, 0.005) },
  bounce: {},
  perch: {
    depth: count('How far in it stops', 0, 300),
    stayTicks: count('Ticks that it stays', 30, 1800),
  },
  circle: { range: count('Distance that it keeps', 120, 320) },
  lunge: {
    restTicks: count('Ticks between lunges', 20, 400),
    speed: dial('Lunge speed', 3, 14, 0.5),
  },
  blink: { restTicks: count('Ticks between jumps', 30, 600) },
  dodge: { sidestep: dial('Sidestep speed', 0.5, 6, 0.1) },
  scavenge: {},
});
export type Flight = ValueOf<typeof flight>;

export const enemies = records(
  'Enemies',
  {
    look: LOOKS.enemy,
    radius: count('Radius', 5, 60),
    speed: dial('Speed', 0.3, 7, 0.05),
    armour: dial('Armour', 0, 100, 1, 'The damage that it takes to kill. With none, any hit does.'),
    points: count('Points', 0, 5000),
    heft: dial(
      'Heft',
      0.1,
      8,
      0.05,
      'How many plain enemies it is worth, in shards and in a wave.',
    ),
    entry: oneOf('Comes from', ['top', 'sides', 'anywhere']),
    swoops: toggle('Swoops in', 'It bursts into view and then brakes.'),
    flight,
    gun: optional(gun),
    brood: optional(
      group('Lets out when destroyed', {
        enemy: reference('Enemy', 'enemies'),
        count: count('How many', 0, 16),
      }),
    ),
    burst: optional(count('Shots when destroyed', 1, 24)),
    shieldRadians: optional(dial('Width of its shield (radians)', 0.5, 4, 0.1)),
    wardRadius: optional(count('Protects others within', 40, 220)),
  },
  1,
  48,
);
export type EnemyRecord = ValueOf<typeof enemies>[number];
