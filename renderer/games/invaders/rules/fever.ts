// What sets build up to: a golden saucer, a bonus round, and then fever.
import { moveBy } from '#engine/body';
import type { Point } from '#engine/geometry';
import type { Emit } from './events';
import { blankWave, callFormation } from './forming';
import { forgetLines } from './streaks';
import type { Saucer, World } from './world';

const GOLDEN_SIZE = { width: 32, height: 14 };
/** It flies this far above the cannon, under the ranks, where it can be reached. */
const GOLDEN_ALTITUDE = 84;
/** When the wave comes back, it holds its fire for this long. */
const RETURN_TICKS = 60;

export function flyGoldenSaucer(world: World, emit: Emit): void {
  const { goldenSaucer, content, lamps, invaders, field } = world;
  if (goldenSaucer) return cross(world, goldenSaucer, emit);
  const isDue = content.sets !== undefined && lamps.length >= content.sets.lamps;
  if (!isDue || invaders.length === 0 || world.bonusRound || world.feverTicks > 0) return;
  // From the far side, which leaves time to see it coming.
  const isFromLeft = world.cannons[0].x > field.width / 2;
  const [x, y] = [isFromLeft ? -GOLDEN_SIZE.width : field.width, field.cannonTop - GOLDEN_ALTITUDE];
  const vx = (content.sets?.saucerSpeed ?? 0) * (isFromLeft ? 1 : -1);
  world.goldenSaucer = { x, y, lastX: x, lastY: y, ...GOLDEN_SIZE, vx };
  emit({ type: 'goldenSaucerAppeared' });
}

/** One that escapes takes a lamp with it. */
function cross(world: World, saucer: Saucer, emit: Emit): void {
  moveBy(saucer, saucer.vx, 0);
  if (saucer.x <= world.field.width && saucer.x >= -saucer.width) return;
  world.goldenSaucer = null;
  world.lamps.pop();
  emit({ type: 'goldenSaucerEscaped' });
}

/** A bonus round is a wave like any other, played while the real one is held aside. */
export function beginBonusRound(world: World, at: Point, emit: Emit): void {
  const { wave, march, invaders, shields, content } = world;
  const ticksLeft = content.sets?.bonusTicks ?? 0;
  world.bonusRound = { ticksLeft, held: { wave, march, invaders, shields } };
  world.wave = Object.assign(blankWave(), { number: wave.number, numberInZone: wave.numberInZone });
  Object.assign(world, { goldenSaucer: null, saucer: null, lamps: [], bombs: [], hazards: [] });
  for (const cannon of world.cannons) Object.assign(cannon, { heat: 0, isJammed: false });
  callFormation(world);
  emit({ type: 'bonusRoundBegan', ...at });
}

/** The more of the round that was shot, the longer the fever. */
export function advanceBonusRound(world: World, emit: Emit): void {
  const { bonusRound, invaders, wave, content } = world;
  if (bonusRound === null || (--bonusRound.ticksLeft > 0 && invaders.length > 0)) return;
  const shot = 1 - invaders.length / wave.size;
  Object.assign(world, bonusRound.held, { bonusRound: null, ceasefireTicks: RETURN_TICKS });
  world.feverTicks = Math.ceil(((content.sets?.feverTicks ?? 0) * (1 + shot)) / 2);
  world.totals.fevers++;
  for (const cannon of world.cannons) {
    forgetLines(cannon);
    // A diver that was held aside may be right overhead.
    cannon.graceTicks = Math.max(cannon.graceTicks, RETURN_TICKS);
  }
  emit({ type: 'feverBegan', isPerfect: invaders.length === 0 });
}

/** Fever waits while there is nothing to shoot. */
export function ageFever(world: World): void {
  if (world.feverTicks > 0 && world.invaders.some(({ flight }) => flight !== 'entering'))
    world.feverTicks--;
}
