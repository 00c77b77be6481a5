// How much faster and tougher things are than their records say.
import { bountyShare } from './bounty';
import type { World } from './world';

/** After the victory things quicken for only this many waves, so that endless lives stay playable. */
const STEEPEST_OVERTIME = 12;
const PARTNER_HEALTH = 0.6;

export function waveLevel({ wave, content }: World): number {
  return Math.min(wave.number, content.waves.steepest);
}

export function difficultyPace(world: World): number {
  return world.content.difficulties[world.difficulty].pace * (1 + bountyShare(world, 'pace'));
}

function overtime({ route }: World): number {
  return Math.min(route.overtimeWaves, STEEPEST_OVERTIME);
}

/** What the base speed of a new enemy or shot is multiplied by. */
export function wavePace(world: World): number {
  const { waves, route } = world.content;
  const gained = waves.speedPerWave * (waveLevel(world) - 1) + route.overtimePace * overtime(world);
  return difficultyPace(world) * (1 + gained);
}

/** How much of a tick passes for enemies and asteroids. The hunter and the ships never ask. */
export function worldSpeed(world: World): number {
  return world.hunter ? world.content.hunters.worldSpeed : 1;
}

/** Grows by the same factor with each sector, as a ship's guns do. */
export function toughness(world: World): number {
  let factor = 1 + overtime(world) * world.content.route.overtimePace;
  for (let stage = 1; stage < world.route.stage; stage++) factor *= world.content.route.toughness;
  return factor;
}

/** What the health of a hunter, a boss or one of its parts is multiplied by. */
export function bossToughness(world: World): number {
  const crew = 1 + PARTNER_HEALTH * (world.ships.length - 1);
  return crew * world.content.difficulties[world.difficulty].bossHealth * toughness(world);
}
