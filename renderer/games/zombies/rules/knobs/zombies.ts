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
import { STRIKE_LOOKS, ZOMBIE_LOOKS } from './looks';

export const PLACES = ['nearby', 'gates', 'scenery', 'hazard', 'landmark', 'anywhere'] as const;

export const strike = group('Strike', {
  look: oneOf('Look', STRIKE_LOOKS),
  radius: dial('Radius', 15, 200, 5),
  warningTicks: count('Warning ticks', 0, 240, 'How long the ground is marked before it lands.'),
  lingerTicks: count('Ticks that it lingers', 0, 900, 'How long the spot goes on hurting.'),
  damage: dial('Damage to zombies', 0, 60, 1),
  smashes: toggle('Breaks scenery'),
});

export const call = {
  zombie: reference('Who comes', 'zombies'),
  count: count('How many', 1, 40),
  from: oneOf('From where', PLACES),
};

const move = group('Move', {
  range: dial('Range', 40, 1500, 10, 'How near a player must be for it to begin.'),
  needsSight: toggle('Needs a clear view'),
  windUpTicks: count('Warning ticks', 15, 120, 'It stands still and shows what is coming.'),
  restTicks: count('Ticks before its next move', 10, 900),
  does: either('What it does', {
    spit: {
      speed: dial('Speed', 2, 12, 0.1),
      globs: count('Globs', 1, 24),
      spreadRadians: dial('Spread', 0, 6.28, 0.01),
      radius: dial('Radius of a glob', 4, 12, 1),
    },
    charge: {
      speed: dial('Speed', 3, 12, 0.5),
      ticks: count('Ticks', 5, 180),
      dazeTicks: count('Ticks dazed by a wall', 0, 300, 'A dazed zombie takes extra damage.'),
    },
    leap: { ticks: count('Ticks in the air', 10, 60), strike },
    slam: { strike },
    lob: { count: count('How many', 1, 8), scatter: dial('Scatter', 0, 300, 10), strike },
    burrow: { gap: dial('How far from you it comes up', 70, 300, 10) },
    call,
    rally: { radius: dial('Reach', 50, 1500, 10), ticks: count('Ticks of haste', 30, 600) },
    snuff: { ticks: count('Ticks without a torch', 30, 600) },
  }),
});

export const zombies = records(
  'Zombies and bosses',
  {
    advice: words('How to deal with it', 70),
    look: oneOf('Look', ZOMBIE_LOOKS),
    skin: colour('Skin'),
    eyes: colour('Eyes'),
    speed: dial('Speed', 0.3, 6, 0.05),
    health: dial('Health', 1, 2000, 1, 'A pistol shot takes 1.'),
    toughening: optional(
      dial('Health gained each wave', 0, 1, 0.01, 'A share of its first health.'),
    ),
    radius: dial('Radius', 6, 36, 1),
    weight: dial('Weight', 0.3, 100, 0.1, 'The heavier it is, the less it is knocked about.'),
    joins: oneOf('Joins the night', ['always', 'if drawn', 'if called', 'as a boss']),
    fromWave: count('Earliest wave', 1, 30),
    share: dial('How common', 0.001, 1, 0.001),
    moves: optional(table('Moves', move, 1, 6, 'It makes them in turn.')),
    veerRadians: optional(dial('Swings wide by', 0, 1.2, 0.05, 'It curves in from the side.')),
    keepsAway: optional(dial('Keeps its distance', 80, 500, 10)),
    litPace: optional(dial('Speed in a beam ×', 0, 1, 0.05)),
    shield: optional(
      group(
        'Shield',
        {
          halfRadians: dial('Cover to each side', 0.3, 2, 0.05),
          turnRadians: dial('Turn in a tick', 0.004, 0.1, 0.002),
          strength: dial('Damage that breaks it', 1, 500, 1),
        },
        'It stops bullets from the front, but not fire or blasts.',
      ),
    ),
    trail: optional(group('Trail', { everyTicks: count('Ticks between', 15, 300), strike })),
    bursts: optional(group('When it dies', { strike })),
    splits: optional(
      group('Falls apart into', { zombie: call.zombie, count: count('How many', 1, 8) }),
    ),
  },
  1,
  40,
);
