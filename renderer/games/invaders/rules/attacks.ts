import { middleOf } from '#engine/boxes';
import { between, wholeBetween } from '#engine/random';
import { addBomb, bombStep } from './bombs';
import type { Attack } from './breeds';
import { hatchMites } from './invaders';
import { quarryFrom } from './pieces';
import type { Invader, World } from './world';

/** The flattest that a bomb is ever thrown: this far across for each pixel down. */
const MAX_SLANT = 1.5;
const FAN_GAP = 34;
const CURTAIN_GAP = 19;
const CURTAIN_REACH = 6;
const CURTAIN_PACE = 0.7;
const SALVO_PACES = [0.7, 0.85, 1, 1.15];

/** Throws a bomb to land `miss` pixels to the right of the nearest cannon. */
function throwAt(world: World, from: Invader, miss: number, pace: number): void {
  const start = { x: middleOf(from).x, y: from.y + from.height };
  const target = quarryFrom(world, start);
  const across = target.x + miss - start.x;
  const slant = across / Math.max(1, target.y - start.y, Math.abs(across) / MAX_SLANT);
  addBomb(world, from, miss === 0 ? 'aimed' : 'zigzag', slant * bombStep(world) * pace, pace);
}

export const ATTACKS: Record<Attack, (world: World, from: Invader) => void> = {
  drop(world, from) {
    const { drift } = world.content.bombs;
    addBomb(world, from, 'plain', between(world.random, -drift, drift));
  },
  aimed(world, from) {
    throwAt(world, from, 0, world.content.bombs.aimedPace);
  },
  fork(world, from) {
    for (const side of [-1, 0, 1]) addBomb(world, from, 'zigzag', (side * bombStep(world)) / 4);
  },
  fan(world, from) {
    for (let place = -2; place <= 2; place++) throwAt(world, from, place * FAN_GAP, 1);
  },
  salvo(world, from) {
    for (const pace of SALVO_PACES) throwAt(world, from, 0, pace * world.content.bombs.aimedPace);
  },
  /** A slow wall with one door, near enough to reach and never off the side of the field. */
  curtain(world, from) {
    const inwards = quarryFrom(world, middleOf(from)).x < world.field.width / 2 ? 1 : -1;
    const door = inwards * wholeBetween(world.random, 1, 2);
    for (let place = -CURTAIN_REACH; place <= CURTAIN_REACH; place++) {
      if (place !== door && place !== door + inwards)
        throwAt(world, from, place * CURTAIN_GAP, CURTAIN_PACE);
    }
  },
  brood(world, from) {
    hatchMites(world, from, 3);
  },
};
