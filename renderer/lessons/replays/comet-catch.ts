// A whole game in the engine's terms, small enough to replay in a lesson.
import * as z from 'zod';
import type { Body } from '#engine/body';
import { moveBy } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { Input } from '#engine/input';
import { AXIS_MAX, idleInput } from '#engine/input';
import { clamp } from '#engine/maths';
import { between, seedRandom } from '#engine/random';
import type { BaseState, Rules } from '#engine/rules';
import { playersSchema } from '#engine/rules';
import { group } from '#engine/knobs';

export const FIELD = { width: 456, height: 340 };
export const RUN_TICKS = 900;
const CATCH_DISTANCE = 34;
const MARGIN = 32;

export interface Chase extends BaseState {
  ship: Body & { vx: number; vy: number };
  comet: Point;
  caught: number;
}

function step(state: Chase, [{ moveX, moveY }]: Input): void {
  const { ship, random } = state;
  ship.vx = ship.vx * 0.96 + (moveX / AXIS_MAX) * 0.2;
  ship.vy = ship.vy * 0.96 + (moveY / AXIS_MAX) * 0.2;
  const dx = clamp(ship.vx, MARGIN - ship.x, FIELD.width - MARGIN - ship.x);
  const dy = clamp(ship.vy, MARGIN - ship.y, FIELD.height - MARGIN - ship.y);
  moveBy(ship, dx, dy);
  if (distance(ship, state.comet) < CATCH_DISTANCE) {
    state.caught++;
    state.comet = somewhere(random);
  }
  state.tick++;
}

/** Luck comes from a generator inside the state, so the same seed gives the same places. */
function somewhere(random: Chase['random']): Point {
  return {
    x: between(random, MARGIN, FIELD.width - MARGIN),
    y: between(random, MARGIN * 2, FIELD.height - MARGIN),
  };
}

export const cometCatch: Rules<Chase> = {
  revision: 1,
  content: group('Comet catch', {}),
  setup: z.object({ players: playersSchema({}) }),
  modes: {},
  start({ seed }) {
    const random = seedRandom(seed);
    const ship = { x: 60, y: 280, lastX: 60, lastY: 280, vx: 0, vy: 0 };
    return { tick: 0, random, content: {}, ship, comet: somewhere(random), caught: 0 };
  },
  step,
  status: ({ caught, tick }) => ({
    score: caught,
    rank: [caught],
    over: tick >= RUN_TICKS,
    wonAt: null,
  }),
};

/** Holds the arrow keys that lead to `goal`, letting go a little early as a person would. */
export function steerTo({ ship }: Chase, goal: Point): Input {
  const lean = (gap: number): number => (Math.abs(gap) < 14 ? 0 : Math.sign(gap) * AXIS_MAX);
  const [moveX, moveY] = [goal.x - ship.x - ship.vx * 8, goal.y - ship.y - ship.vy * 8].map(lean);
  return [{ ...idleInput(), moveX, moveY }];
}
