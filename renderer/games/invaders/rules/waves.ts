import { destroyCannon } from './cannons';
import type { Emit } from './events';
import { advanceBonusRound } from './fever';
import { beginWave } from './forming';
import { breedOf, formationOf, zoneOf } from './lookups';
import { lowerFormation } from './march';
import { isStanding } from './pieces';
import { advanceFork, finishZone } from './route';
import { addScore } from './scoring';
import type { Cannon, World } from './world';

export function advanceWave(world: World, emit: Emit): void {
  if (world.cannons.every(({ lives }) => lives === 0)) world.ending = 'destroyed';
  else if (world.bonusRound) advanceBonusRound(world, emit);
  else if (world.fork) {
    if (advanceFork(world, world.fork, emit)) beginNextWave(world, 1, emit);
  } else if (hasLanded(world)) land(world, emit);
  else if (world.invaders.length === 0) rest(world, emit);
}

function rest(world: World, emit: Emit): void {
  const { wave } = world;
  if (wave.restTicks === 0) return clearWave(world, emit);
  if (--wave.restTicks > 0) return;
  const { waves, repeats } = zoneOf(world);
  if (repeats || wave.numberInZone < waves.length)
    beginNextWave(world, wave.numberInZone + 1, emit);
  else finishZone(world, emit);
}

function beginNextWave(world: World, numberInZone: number, emit: Emit): void {
  beginWave(world, world.wave.number + 1, numberInZone);
  const hasBoss = world.invaders.some((invader) => breedOf(world, invader).boss);
  emit({ type: 'waveBegan', wave: world.wave.number, formation: formationOf(world).id, hasBoss });
}

function clearWave(world: World, emit: Emit): void {
  const { wave, content } = world;
  const bonus = wave.isFlawless ? content.scoring.flawlessBonus : 0;
  wave.restTicks = content.campaign.restTicks;
  world.bombs = [];
  world.hazards = [];
  addScore(world, bonus, emit);
  emit({ type: 'waveCleared', wave: wave.number, bonus });
}

function hasLanded({ invaders, field }: World): boolean {
  return invaders.some(
    ({ flight, y, height }) => flight === 'ranked' && y + height > field.cannonTop,
  );
}

function land(world: World, emit: Emit): void {
  emit({ type: 'invadersLanded' });
  for (const cannon of world.cannons.filter(isStanding))
    destroyCannon(world, cannon, 'landing', emit);
  const goesOn = ({ endless, lives }: Cannon): boolean =>
    endless || (lives > 0 && !world.content.campaign.landingEndsGame);
  if (world.cannons.some(goesOn)) retreat(world);
  else surrender(world);
}

function surrender(world: World): void {
  for (const cannon of world.cannons) cannon.lives = 0;
  world.lostTo = 'landing';
  world.ending = 'landed';
}

function retreat(world: World): void {
  const { retreatPixels } = world.content.march;
  lowerFormation(world, -retreatPixels);
  for (const invader of world.invaders) {
    if (invader.flight !== 'entering') invader.y = invader.lastY = invader.y - retreatPixels;
  }
}
