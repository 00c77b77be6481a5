import { isBoss } from './breeds';
import { destroyCannon } from './cannons';
import type { Emit } from './events';
import { formUp } from './invaders';
import { lowerFormation } from './march';
import { isStanding } from './pieces';
import { addScore } from './scoring';
import { buildShields } from './shields';
import type { Setup, Content } from './content';
import type { Cannon, March, Wave, World } from './world';

/** However late the wave, bombs and divers stay slow enough to see. */
const MAX_LATE_PACE = 2;
/** How far a landing is thrown back when it does not end the game. */
const RETREAT_PIXELS = 80;

/** After the last wave in the table, the later ones repeat, and each is harder than the one before. */
export function planWave(content: Content, difficulty: Setup['difficulty'], number: number): Wave {
  const { waves, campaign } = content;
  const { pace, fury } = content.difficulties[difficulty];
  const beyond = Math.max(0, number - waves.length);
  const first = Math.min(campaign.repeatFrom, waves.length) - 1;
  const index = beyond === 0 ? number - 1 : first + ((beyond - 1) % (waves.length - first));
  const pressure = 1 + campaign.growth * beyond;
  const lateness = Math.sqrt(pressure);
  return {
    number,
    plan: waves[index],
    ticks: 0,
    size: 0,
    shotsFired: 0,
    isFlawless: true,
    lateness,
    pace: pace * Math.min(MAX_LATE_PACE, lateness),
    fury: fury * pressure,
    restTicks: 0,
  };
}

export function freshMarch(): March {
  const centre = { x: 0, y: 0 };
  return { direction: 1, offset: 0, reach: 0, centre, lastId: -1, isDropping: false, haltTicks: 0 };
}

export function beginWave(world: World, number: number): void {
  world.wave = planWave(world.content, world.difficulty, number);
  world.march = freshMarch();
  world.invaders = [];

  world.shields = buildShields(world.field, world.wave.plan.shields);
  world.ceasefireTicks = world.content.bombs.ceasefireTicks;
  // A partner who has run out of lives comes back for each new wave.
  for (const cannon of world.cannons) cannon.lives = Math.max(1, cannon.lives);
  formUp(world);
}

export function advanceWave(world: World, emit: Emit): void {
  if (world.cannons.every(({ lives }) => lives === 0)) world.ending = 'destroyed';
  else if (hasLanded(world)) land(world, emit);
  else if (world.invaders.length === 0) rest(world, emit);
}

function rest(world: World, emit: Emit): void {
  const { wave } = world;
  if (wave.restTicks === 0) clearWave(world, emit);
  else if (--wave.restTicks === 0) {
    beginWave(world, wave.number + 1);
    const hasBoss = world.invaders.some(({ breed }) => isBoss(breed));
    emit({ type: 'waveBegan', wave: world.wave.number, hasBoss });
  }
}

function clearWave(world: World, emit: Emit): void {
  const { wave, content } = world;
  const bonus = wave.isFlawless ? content.scoring.flawlessBonus : 0;
  wave.restTicks = content.campaign.restTicks;
  world.bombs = [];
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
  for (const cannon of world.cannons.filter(isStanding)) destroyCannon(world, cannon, emit);
  const goesOn = ({ endless, lives }: Cannon): boolean =>
    endless || (lives > 0 && !world.content.campaign.landingEndsGame);
  if (world.cannons.some(goesOn)) retreat(world);
  else surrender(world);
}

function surrender(world: World): void {
  for (const cannon of world.cannons) cannon.lives = 0;
  world.ending = 'landed';
}

function retreat(world: World): void {
  lowerFormation(world, -RETREAT_PIXELS);
  for (const invader of world.invaders) invader.y = invader.lastY = invader.y - RETREAT_PIXELS;
}
