// What the players have: the cannon, its gun and its power-ups.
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
} from '#engine/knobs';
import { POWER_SIGNS } from './looks';

export const gun = group('Gun', {
  streams: toggle('Holding fire gives a stream'),
  reloadTicks: count('Ticks between shots', 1, 60),
  maxShots: count('Shots in the air at once', 1, 60),
  shotSpeed: dial('Shot speed', 1, 14, 0.5),
  shotWidth: count('Shot width', 1, 9),
  shotHeight: count('Shot height', 1, 9),
  heatPerShot: dial('Heat from a shot', 0, 0.5, 0.005, 'The gun jams when its heat reaches 1.'),
  coolingPerTick: dial('Cooling a tick', 0.004, 0.1, 0.001),
  jamCoolingPerTick: dial('Cooling a tick when jammed', 0.004, 0.1, 0.001),
});

export const overdrive = group(
  'Overdrive',
  {
    coolingPerTick: dial('Cooling a tick', 0.002, 0.1, 0.001, 'It replaces the gun’s own cooling.'),
    hotFrom: dial('Shots are hot from this heat', 0.1, 1, 0.05),
    hotDamage: dial('A hot shot hits this much harder', 1, 5, 0.5),
    hotWorth: dial('A hot kill is worth this much more', 1, 5, 0.25),
    lure: optional(
      dial(
        'Extra rate of fire at the brink',
        0,
        5,
        0.1,
        'A hot gun draws fire: the hotter it is, the more bombs fall, aimed at it.',
      ),
    ),
    ventFrom: dial('Venting needs this heat', 0.1, 0.95, 0.05),
    ventWidth: count('Width of a vent at the brink', 4, 120, 'An early vent is a third as wide.'),
    ventDamage: count('Damage of a vent at the brink', 1, 40),
    ventRestTicks: count('Silent ticks after a vent', 1, 120),
  },
  'Heat makes shots stronger, and can be vented as a pillar of fire.',
);

export const cannon = group('Cannon', {
  speed: dial('Speed', 0.5, 6, 0.25),
  lives: count('Lives', 1, 9),
  firstBonusScore: count('Score for the first extra life', 100, 1_000_000),
  nextBonusScore: count('Score between later extra lives', 0, 1_000_000, 'At 0 there are no more.'),
  lastBonusScore: optional(count('No extra life comes after this score', 100, 10_000_000)),
  mostSpares: optional(count('Most lives beyond those at the start', 0, 9)),
  respawnTicks: count('Ticks to respawn', 10, 300),
  graceTicks: count('Ticks of grace', 0, 300, 'A new cannon cannot be hurt for this long.'),
});

export const powers = records(
  'Powers',
  {
    sign: oneOf('Sign', POWER_SIGNS),
    colour: colour('Colour'),
    effect: either('Effect', {
      weapon: {
        ways: count('Shots at once', 1, 7),
        drift: dial('Sideways speed between them', 0, 4, 0.1),
        damage: count('Damage', 1, 9),
        reloadShare: dial('Share of the usual reload', 0.25, 3, 0.25),
        pierces: optional(toggle('It goes on through what it destroys')),
        isCool: optional(toggle('It makes no heat')),
        blastRadius: optional(count('Blast radius', 1, 80)),
        steering: optional(dial('Steering', 0, 2, 0.05, 'Shots bend towards the nearest invader.')),
      },
      barrier: {},
      nova: { damage: count('Damage to the front line', 1, 40) },
    }),
  },
  1,
  16,
);

export const pickups = group('Capsules', {
  holds: table('What a capsule may hold', reference('Power', 'powers'), 1, 16),
  dropChance: dial('Chance that any invader drops one', 0, 1, 0.01),
  ticks: count('Ticks that its weapon lasts', 60, 3600),
  fallSpeed: dial('Fall speed', 0.3, 4, 0.1),
  points: count('Points', 0, 1000),
});
