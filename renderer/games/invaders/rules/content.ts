import * as z from 'zod';
import { playersSchema } from '#engine/rules';
import type { ValueOf } from '#engine/knobs';
import { count, dial, group, oneOf, table, toggle } from '#engine/knobs';
import type { BreedId } from './breeds';
import { BREED_IDS } from './breeds';
import { FIELD_IDS } from './fields';
import { FORMATION_IDS } from './formations';

const gun = group('Gun', {
  streams: toggle('Holding fire gives a stream'),
  reloadTicks: count('Ticks between shots', 1, 60),
  maxShots: count('Shots in the air at once', 1, 60),
  shotSpeed: dial('Shot speed', 1, 14, 0.5),
  shotWidth: count('Shot width', 1, 9),
  shotHeight: count('Shot height', 1, 9),
  heatPerShot: dial('Heat from a shot', 0, 0.5, 0.005),
  coolingPerTick: dial('Cooling a tick', 0.004, 0.1, 0.001),
  jamCoolingPerTick: dial('Cooling a tick when jammed', 0.004, 0.1, 0.001),
});

const cannon = group('Cannon', {
  speed: dial('Speed', 0.5, 6, 0.25),
  lives: count('Lives', 1, 9),
  firstBonusScore: count('Score for the first extra life', 100, 100_000),
  nextBonusScore: count('Score between later extra lives (0 for none)', 0, 100_000),
  respawnTicks: count('Ticks to respawn', 10, 300),
  graceTicks: count('Ticks of grace', 0, 300),
});

const bombs = group('Bombs', {
  release: oneOf('How bombs are dropped', ['chance', 'turns']),
  speed: dial('Fall a step', 0.5, 8, 0.25),
  lateSpeed: dial('Fall a step when few invaders are left', 0.5, 8, 0.25),
  lateInvaders: count('How many count as few', 0, 55),
  drift: dial('Most sideways drift', 0, 2, 0.1),
  aimedPace: dial('Aimed bombs are this much faster', 0.5, 3, 0.1),
  warningTicks: count('Ticks of warning before a special attack', 5, 120),
  bossEagerness: dial('Bosses attack this much more often', 1, 30, 1),
  ceasefireTicks: count('Quiet ticks at a start', 0, 300),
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

const pickups = group('Power-ups', {
  dropChance: dial('Chance that any invader drops one', 0, 1, 0.01),
  ticks: count('Ticks that a weapon lasts', 60, 3600),
  fallSpeed: dial('Fall speed', 0.3, 4, 0.1),
  spreadDrift: dial('Width of the spread', 0.2, 4, 0.1),
  lanceDamage: count('Lance damage', 1, 9),
  points: count('Points', 0, 1000),
});

const march = group('March', {
  stepPixels: count('Ripple step', 1, 8),
  lastStepRight: count('The last invader’s step to the right', 1, 8),
  dropPixels: count('Drop at an edge', 1, 24),
  haltTicks: count('Ticks that a kill halts it', 0, 60),
  patienceTicks: count('Ticks before a patrol loses patience', 0, 7200),
  impatientSink: dial('Extra sinking speed after that', 0, 0.3, 0.005),
  swayPixels: dial('Size of weaving and breathing', 0, 30, 1),
  swayRadiansPerTick: dial('Speed of weaving, breathing and wheeling', 0, 0.1, 0.002),
  diveSpeed: dial('Dive speed', 0.5, 6, 0.1),
  diveSteering: dial('Dive steering', 0, 0.3, 0.005),
});

const saucer = group('Saucer', {
  everyTicks: count('Ticks between visits', 120, 6000),
  minInvaders: count('Fewest invaders for a visit', 1, 55),
  speed: dial('Speed', 0.3, 4, 0.1),
  carriesPickup: toggle('It carries a power-up'),
  points: table('Points, by shots fired', count('Points for shot', 0, 5000), 1, 15),
});

const scoring = group('Scoring', {
  chainTicks: count('Ticks before a chain lapses', 1, 600),
  killsPerLevel: count('Chained kills for each multiplier', 1, 50),
  maxMultiplier: count('Highest multiplier', 1, 9),
  flawlessBonus: count('Bonus for a wave without a loss', 0, 5000),
});

const wave = group('Wave', {
  formation: oneOf('Formation', FORMATION_IDS),
  motion: oneOf('Motion', ['patrol', 'weave', 'shear', 'breathe', 'wheel', 'ripple']),
  speed: dial('Patrol speed', 0, 3, 0.05),
  reach: count('Patrol distance', 0, 140),
  hurry: dial('Extra speed by the last invader', 0, 4, 0.1),
  sink: dial('Sinking speed', 0, 0.3, 0.005),
  fireChance: dial('Chance of firing a tick', 0, 0.05, 0.0005),
  diveEveryTicks: count('Ticks between dives', 20, 900),
  shields: count('Shields', 0, 5),
  startsLower: count('Starts this much lower', 0, 64),
});

const difficulty = (label: string): typeof LEVEL => ({ ...LEVEL, label });
const LEVEL = group('Difficulty', {
  extraLives: count('Extra lives', 0, 5),
  pace: dial('Speed of bombs, dives and sinking', 0.4, 2, 0.05),
  fury: dial('Rate of fire', 0.2, 3, 0.05),
});

const BREED = group('Breed', {
  points: count('Points', 0, 10_000),
  health: count('Hits to destroy', 1, 400),
});
const breeds = Object.fromEntries(
  BREED_IDS.map((id) => [id, { ...BREED, label: id[0].toUpperCase() + id.slice(1) }]),
) as Record<BreedId, typeof BREED>;

export const contentSchema = group('Invaders', {
  gun,
  cannon,
  bombs,
  pickups,
  march,
  saucer,
  scoring,
  campaign: group('Campaign', {
    field: oneOf('Playfield', FIELD_IDS),
    shieldsStopShots: toggle('Shields stop your own shots'),
    landingEndsGame: toggle('A landing ends the game, not just a life'),
    restTicks: count('Ticks between waves', 1, 600),
    repeatFrom: count('After the last wave, repeat from', 1, 20),
    growth: dial('Each repeated wave is this much harder', 0, 0.5, 0.01),
  }),
  waves: table('Waves', wave, 1, 20),
  breeds: group('Invader breeds', breeds),
  difficulties: group('Difficulties', {
    easy: difficulty('Easy'),
    normal: difficulty('Normal'),
    hard: difficulty('Hard'),
  }),
});

export const setupSchema = z.strictObject({
  difficulty: z.enum(['easy', 'normal', 'hard']),
  players: playersSchema({}),
});

export type Content = ValueOf<typeof contentSchema>;
export type WavePlan = Content['waves'][number];
export type Setup = z.infer<typeof setupSchema>;
