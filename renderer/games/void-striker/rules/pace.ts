import type { World } from './world';

/** Speeds stop growing here, so that a run with endless lives stays playable. */
const STEEPEST_WAVE = 40;

export function waveLevel(world: World): number {
  return Math.min(world.wave.number, STEEPEST_WAVE);
}

export function difficultyPace(world: World): number {
  return world.content.difficulties[world.difficulty].pace;
}

/** What the base speed of a new enemy or shot is multiplied by. */
export function wavePace(world: World): number {
  return difficultyPace(world) * (1 + world.content.waves.speedPerWave * (waveLevel(world) - 1));
}

/** How much of a tick passes for enemies and asteroids. The boss and the ships never ask. */
export function worldSpeed(world: World): number {
  return world.boss ? world.content.boss.worldSpeed : 1;
}
