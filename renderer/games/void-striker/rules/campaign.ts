import type { EnemyKind, Shape, Squad, WavePlan } from './content';

type Row = [size: number, kind: EnemyKind, shape: Shape, lane: number];

function wave(name: WavePlan['name'], rows: Row[], extraAsteroids = 0): WavePlan {
  const squads = rows.map(([size, kind, shape, lane]): Squad => ({ kind, shape, size, lane }));
  return { name, extraAsteroids, squads };
}

/** Each wave brings one new idea. Chasers, asteroids and bosses are added to these by rule. */
export const CAMPAIGN: WavePlan[] = [
  wave('First Contact', [
    [5, 'drifter', 'vee', 0.5],
    [4, 'drifter', 'slant', 0.2],
    [4, 'drifter', 'slant', 0.8],
    [7, 'drifter', 'line', 0.5],
  ]),
  wave('The Hunt', [
    [6, 'drifter', 'ring', 0.3],
    [6, 'drifter', 'ring', 0.7],
    [4, 'drifter', 'column', 0.15],
    [9, 'drifter', 'vee', 0.55],
  ]),
  wave('Heavy Time', [
    [8, 'drifter', 'gate', 0.5],
    [5, 'drifter', 'vee', 0.2],
    [5, 'drifter', 'vee', 0.8],
  ]),
  wave('Serpents', [
    [7, 'weaver', 'column', 0.5],
    [6, 'weaver', 'column', 0.2],
    [6, 'weaver', 'column', 0.8],
    [7, 'drifter', 'vee', 0.5],
    [8, 'weaver', 'ring', 0.4],
  ]),
  wave('Return Fire', [
    [2, 'gunner', 'gate', 0.5],
    [7, 'drifter', 'line', 0.3],
    [3, 'gunner', 'vee', 0.7],
    [6, 'weaver', 'column', 0.25],
  ]),
  wave('Iron Wall', [
    [3, 'bulwark', 'line', 0.5],
    [3, 'gunner', 'line', 0.5],
    [8, 'drifter', 'ring', 0.2],
    [6, 'bulwark', 'gate', 0.5],
    [7, 'weaver', 'column', 0.8],
  ]),
  wave(
    'Rockfall',
    [
      [7, 'drifter', 'slant', 0.3],
      [2, 'gunner', 'gate', 0.5],
      [7, 'drifter', 'slant', 0.7],
      [4, 'weaver', 'column', 0.5],
    ],
    12,
  ),
  wave('Brood', [
    [1, 'carrier', 'line', 0.5],
    [7, 'weaver', 'vee', 0.5],
    [2, 'carrier', 'gate', 0.5],
    [4, 'gunner', 'slant', 0.25],
    [3, 'bulwark', 'vee', 0.75],
    [8, 'drifter', 'ring', 0.3],
    [3, 'carrier', 'vee', 0.45],
  ]),
  wave('Crosswind', [
    [4, 'dart', 'column', 0.3],
    [3, 'dart', 'vee', 0.8],
    [3, 'gunner', 'line', 0.5],
    [5, 'dart', 'vee', 0.55],
    [9, 'drifter', 'vee', 0.7],
  ]),
  wave('Minefield', [
    [3, 'mine', 'line', 0.5],
    [8, 'weaver', 'column', 0.2],
    [4, 'mine', 'slant', 0.7],
    [5, 'dart', 'column', 0.75],
    [4, 'bulwark', 'gate', 0.5],
    [5, 'mine', 'ring', 0.35],
    [5, 'gunner', 'vee', 0.6],
  ]),
];

/** A boss rush needs only enough escorts to drop pickups and feed the multiplier. */
export const ESCORTS: WavePlan[] = [
  wave('Honour Guard', [[6, 'drifter', 'gate', 0.5]]),
  wave('Honour Guard', [[6, 'weaver', 'ring', 0.5]]),
  wave('Honour Guard', [[7, 'drifter', 'vee', 0.5]]),
  wave('Honour Guard', [[4, 'dart', 'column', 0.7]]),
  wave('Honour Guard', [[2, 'gunner', 'gate', 0.5]]),
];
