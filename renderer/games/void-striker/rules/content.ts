import type { Knob, ValueOf } from '#engine/knobs';
import { count, dial, group, oneOf, table } from '#engine/knobs';

export const HULLS = ['striker', 'shadow', 'inferno', 'nova'] as const;
export type Hull = (typeof HULLS)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const ENEMY_KINDS = [
  'drifter',
  'chaser',
  'weaver',
  'gunner',
  'bulwark',
  'carrier',
  'dart',
  'mine',
] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

const SHAPES = ['line', 'vee', 'column', 'slant', 'ring', 'gate'] as const;
export type Shape = (typeof SHAPES)[number];

const WAVE_NAMES = [
  'First Contact',
  'The Hunt',
  'Heavy Time',
  'Serpents',
  'Return Fire',
  'Iron Wall',
  'Rockfall',
  'Brood',
  'Crosswind',
  'Minefield',
  'Honour Guard',
] as const;

/** A group with the same knobs for each of several names. */
function each<Name extends string, Row>(
  label: string,
  names: readonly Name[],
  row: (title: string) => Knob<Row>,
): Knob<Record<Name, Row>> {
  const rows = names.map((name) => [name, row(name[0].toUpperCase() + name.slice(1))]);
  return group(label, Object.fromEntries(rows) as Record<string, Knob>) as Knob<Record<Name, Row>>;
}

const squad = group('Squad', {
  kind: oneOf('Enemy', ENEMY_KINDS),
  shape: oneOf('Formation', SHAPES),
  size: count('How many', 1, 16),
  lane: dial('Place along the edge', 0, 1, 0.05),
});
export type Squad = ValueOf<typeof squad>;

const wavePlan = group('Wave', {
  name: oneOf('Name', WAVE_NAMES),
  extraAsteroids: count('Extra asteroids', 0, 30),
  squads: table('Squads', squad, 1, 8),
});
export type WavePlan = ValueOf<typeof wavePlan>;

export const contentSchema = group('Void Striker', {
  volley: group('Volley', {
    bullets: count('Bullets', 1, 15),
    spreadRadians: dial('Angle between bullets (radians)', 0, 1, 0.01),
    speed: dial('Bullet speed', 3, 24, 0.5),
    radius: dial('Bullet radius', 2, 12, 0.5),
  }),
  asteroids: group('Asteroids', {
    gravity: dial('Gravity', 0.005, 0.5, 0.005),
    gravityPerWave: dial('More gravity each wave', 0, 0.02, 0.001),
    terminalSpeed: dial('Terminal speed', 0.5, 10, 0.1),
    terminalSpeedPerWave: dial('More terminal speed each wave', 0, 0.3, 0.01),
    base: count('Asteroids a wave', 0, 40),
    perWave: count('More each wave', 0, 6),
    pieces: count('Pieces when one splits', 0, 5),
    kick: dial('How hard pieces are thrown', 0, 6, 0.1),
    armour: dial('Armour of the largest', 0, 20, 1),
  }),
  boss: group('Bosses', {
    worldSpeed: dial('World speed while a boss lives', 0.1, 2, 0.05),
    firstWave: count('First boss wave', 1, 30),
    wavesBetween: count('Waves until the next', 1, 10),
    health: count('Health', 1, 600),
    healthPerTier: count('More health each generation', 0, 200),
    speed: dial('Speed of the first', 0.5, 6, 0.05),
    speedToGain: dial('Speed that later ones creep up by', 0, 4, 0.05),
    agility: dial('How sharply it turns', 0.01, 0.3, 0.005),
    huntTicks: count('Ticks between attacks', 30, 600),
    warningTicks: count('Ticks of warning', 15, 180),
    chargeSpeed: dial('Charge speed', 4, 18, 0.5),
    rings: count('Rings in an attack', 1, 8),
    ringShots: count('Shots in a ring', 4, 32),
    beamTicks: count('Ticks that the beam lasts', 40, 240),
    beamRadians: dial('Sweep of the beam (radians)', 0.1, 2, 0.05),
    kills: count('Counts as this many kills', 1, 20),
    points: count('Points a generation', 0, 10_000),
  }),
  chasers: group('Chasers', {
    fromWave: count('First wave with chasers', 1, 30),
    sharePerWave: dial('Share of a wave, times its number', 0, 0.5, 0.01),
    maxShare: dial('Largest share', 0, 0.8, 0.05),
    gainPerTick: dial('Speed gained a tick', 0, 0.01, 0.0001),
    topSpeedRatio: dial('Top speed, times the base', 1, 3, 0.1),
    brood: count('Chasers in a carrier', 0, 12),
  }),
  player: group('Player', {
    lives: count('Lives', 1, 9),
    maxLives: count('Most lives that pickups give', 1, 9),
    graceTicks: count('Ticks of grace after a hit', 10, 300),
    radius: dial('Hit radius', 3, 12, 0.5),
  }),
  ships: each('Ships', HULLS, (title) =>
    group(title, {
      speed: dial('Speed', 1, 9, 0.1),
      damage: dial('Damage', 0.25, 10, 0.05),
      reloadTicks: count('Ticks between volleys', 4, 60),
      reach: count('Reach', 100, 1200),
    }),
  ),
  pickups: group('Pickups', {
    chance: dial('Chance from a kill', 0, 1, 0.005),
    powerTicks: count('Ticks that a power lasts', 60, 1800),
    rapidReload: dial('Reload time with rapid fire', 0.3, 1, 0.05),
    pulseDamage: dial('Damage of a pulse', 1, 50, 1),
    bossesPerLife: count('Bosses for each extra life', 1, 10),
  }),
  multiplier: group('Score multiplier', {
    killsPerStep: count('Kills for each step', 1, 30),
    max: count('Highest', 1, 20),
    lapseTicks: count('Ticks until it lapses', 30, 900),
  }),
  shots: group('Enemy fire', {
    fromWave: count('First wave that shoots', 1, 30),
    speed: dial('Shot speed', 1, 7, 0.1),
    inMine: count('Shots in a mine', 1, 24),
  }),
  enemies: each('Enemies', ENEMY_KINDS, (title) =>
    group(title, {
      speed: dial('Speed', 0.3, 7, 0.05),
      armour: dial('Armour', 0, 30, 1),
      reloadTicks: count('Ticks between shots (0 for no gun)', 0, 600),
      points: count('Points', 0, 2000),
    }),
  ),
  difficulties: each('Difficulties', DIFFICULTIES, (title) =>
    group(title, {
      pace: dial('Enemy pace', 0.5, 1.5, 0.05),
      extraLives: count('Extra lives', 0, 5),
    }),
  ),
  waves: group('Waves', {
    base: count('Fewest enemies', 0, 60),
    perWave: count('More each wave', 0, 12),
    speedPerWave: dial('Share faster each wave', 0, 0.08, 0.005),
    squadTicks: count('Ticks between squads', 30, 600),
    breakTicks: count('Ticks between waves', 1, 300),
    sweepBonus: count('Bonus when none gets past', 0, 5000),
    plans: table('Formations', wavePlan, 1, 12),
  }),
});

export type Content = ValueOf<typeof contentSchema>;
