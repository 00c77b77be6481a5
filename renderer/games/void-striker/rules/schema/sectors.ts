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
  toggle,
  words,
} from '#engine/knobs';
import { LOOKS } from './looks';

export const SHAPES = [
  'line',
  'vee',
  'column',
  'slant',
  'ring',
  'gate',
  'cloud',
  'curtain',
] as const;

const squad = group('Squad', {
  enemy: reference('Enemy', 'enemies'),
  shape: oneOf('Formation', SHAPES),
  size: count('How many', 1, 120),
  lane: dial('Place along the edge', 0, 1, 0.05),
  gapTicks: optional(count('Ticks until the next squad', 1, 1200)),
  asteroids: optional(count('Asteroids that fall with it', 1, 30)),
});
export type Squad = ValueOf<typeof squad>;

const cue = group('Cue', {
  atTicks: count('Ticks into the wave', 0, 36_000, 'It also waits for the cue before it.'),
  lane: dial('Place along the edge', 0, 1, 0.05, 'From the left, or from the top of a side.'),
  sends: either('Sends', {
    squad: {
      enemy: reference('Enemy', 'enemies', 'What the squad is made of.'),
      shape: oneOf('Formation', SHAPES, 'The shape that it flies in.'),
      size: count('How many', 1, 120, 'The enemies in the squad.'),
      edge: oneOf('Edge', ['top', 'left', 'right'], 'Where it comes in.'),
    },
    rock: { size: count('Size', 1, 3, 'The smallest is 1, and does not split.') },
    pickup: { pickup: reference('Pickup', 'pickups.kinds', 'What falls from the top.') },
    hunter: {},
  }),
});
export type Cue = ValueOf<typeof cue>;

const wave = group('Wave', {
  name: words('Name', 32),
  advice: words('Advice', 60),
  extraAsteroids: count('Extra asteroids', 0, 30),
  earnsMod: toggle('Earns a mod'),
  squads: table('Squads', squad, 0, 24),
  timeline: optional(
    table('Timeline', cue, 0, 240, 'Things that come at their own time and place, with no luck.'),
  ),
});
export type WavePlan = ValueOf<typeof wave>;

const everyTicks = count('Ticks between', 90, 1800);

const hazard = group('Hazard', {
  fromWave: count('From its wave', 1, 12),
  force: either('Force', {
    comets: { everyTicks },
    flares: { everyTicks, halfWidth: count('Half width', 20, 110) },
    showers: { everyTicks, rocks: count('Rocks', 3, 20) },
    hulks: { everyTicks, radius: count('Radius', 24, 80) },
    gales: { everyTicks, push: dial('Push', 0.2, 3.5, 0.1) },
    spores: { everyTicks, enemy: reference('Leaves behind', 'enemies') },
    well: { radius: count('Radius', 12, 60), pull: dial('Pull', 0.2, 3, 0.1) },
  }),
});
export type Force = ValueOf<typeof hazard>['force'];

export const sectors = records(
  'Sectors',
  {
    blurb: words('Blurb', 90),
    look: LOOKS.sector,
    earliest: count('Earliest place on the route', 1, 12),
    latest: count('Latest place on the route', 1, 12),
    hazard: optional(hazard),
    waves: table('Waves', wave, 1, 12),
    boss: optional(reference('Boss', 'bosses', 'With none, its waves are remixed for ever.')),
  },
  1,
  12,
);
export type SectorRecord = ValueOf<typeof sectors>[number];

export const route = group('Route', {
  start: reference('First sector', 'sectors'),
  startWave: count('Start at its wave', 1, 13, 'One past its last wave is its boss.'),
  startMods: count('Mods to pick at the start', 0, 20),
  length: count('Sectors to win', 1, 12),
  toughness: dial('Boss health, times the last sector’s', 1, 2.5, 0.05),
  ghostTicks: count(
    'Ticks that enemies fly in as ghosts, for each sector flown',
    0,
    30,
    'Without them, a grown gun kills everything before it is seen.',
  ),
  lifeBonus: count('Bonus for each life left at the victory', 0, 1_000_000),
  overtimePace: dial('Share faster each wave after the victory', 0, 0.5, 0.01),
  overtimeSpite: dial('More chance, each such wave, that a wreck fires back', 0, 1, 0.05),
  endsAtVictory: optional(
    toggle('The victory ends the run', 'A sector with no boss is then cleared by its last wave.'),
  ),
});
