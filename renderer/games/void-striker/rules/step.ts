import { removeWhere } from '#engine/body';
import type { Input } from '#engine/input';
import { moveAsteroids } from './asteroids';
import { moveBoss } from './boss';
import { expireBullets, moveBullets } from './bullet-flight';
import { resolveCrashes } from './crashes';
import { moveEnemies } from './enemies';
import type { Emit } from './events';
import { workHazard } from './hazards';
import { landBullets } from './hits';
import { moveHunter } from './hunter';
import { movePickups } from './pickups';
import { cycleScene } from './scenes';
import { runDownStreak } from './score';
import { moveShards } from './shards';
import { flyShips } from './ships';
import { moveShots } from './shots';
import { isFlying } from './space';
import { ageStrikes } from './strikes';
import { advanceWave } from './waves';
import type { World } from './world';

export function step(world: World, input: Input, emit: Emit): void {
  world.tick++;
  cycleScene(world, input, emit);
  flyShips(world, input, emit);
  moveBullets(world);
  moveEnemies(world, emit);
  moveAsteroids(world);
  moveHunter(world, emit);
  moveBoss(world, emit);
  moveShots(world);
  ageStrikes(world, emit);
  workHazard(world, emit);
  movePickups(world, emit);
  moveShards(world, emit);
  landBullets(world, emit);
  resolveCrashes(world, emit);
  expireBullets(world, emit);
  sweepUp(world);
  runDownStreak(world, emit);
  if (!isOver(world)) advanceWave(world, input, emit);
}

const isGone = ({ gone }: { gone: boolean }): boolean => gone;

function sweepUp(world: World): void {
  const { bullets, enemies, asteroids, shots, strikes, hulks, pickups, shards } = world;
  for (const list of [bullets, enemies, asteroids, shots, strikes, hulks, pickups, shards]) {
    if (list.length > 0) removeWhere(list, isGone);
  }
}

export function isOver(world: World): boolean {
  return world.route.state === 'home' || !world.ships.some(isFlying);
}
