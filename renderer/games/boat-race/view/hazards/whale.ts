import { grown, holds } from '#engine/boxes';
import { luckAt } from '#engine/noise';
import { TICKS_PER_SECOND } from '#formats/limits';
import { fillPath, oval, placed, ring, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { nextBreach, underWayOn, WAVE_SHARE } from '../../rules/hazards/places';
import type { HazardOf } from '../../rules/knobs/course';
import { CREAM } from '../palette';
import type { Scene } from './scene';

/** Bubbles rise for this long before it comes up. */
export const WARNING_TICKS = 85;
/** It leaves the water this long before its splash, which then spreads for `SPLASH_TICKS`. */
const [LEAP_TICKS, SPLASH_TICKS] = [26, 44];

const FLIPPERS = 'M22 -13 q-6 -16 -22 -26 q2 14 10 26 Z M22 13 q-6 16 -22 26 q2 -14 10 -26 Z';

function bodyOf(sweep: number): string {
  return `M52 0 C50 -17 10 -19 -14 -11 Q-34 -5 -46 ${sweep - 2} l-14 -15 q1 12 4 17 q-3 5 -4 17 l14 -15 Q-34 5 -14 11 C10 19 50 17 52 0`;
}

export function drawWhale({ painter, view, clock }: Scene, whale: HazardOf<'whale'>): void {
  const period = whale.breachSeconds * TICKS_PER_SECOND;
  const [swimming, next] = [underWayOn(whale.route, clock * whale.speed), nextBreach(whale, clock)];
  if (!holds(grown(view, whale.radius * WAVE_SHARE + 120), swimming)) return;
  const since = period - next.ticks;
  const sweep = Math.sin(clock * 0.07) * 5;
  painter.vector((context) => {
    const pose = [swimming.x, swimming.y, whale.radius / 70, swimming.heading];
    placed(context, pose, () => fillPath(context, 'rgba(6,14,48,0.55)', bodyOf(sweep) + FLIPPERS));
    if (next.ticks < WARNING_TICKS)
      placed(context, [next.x, next.y], () =>
        paintWarning(context, whale.radius, 1 - next.ticks / WARNING_TICKS),
      );
    if (since < SPLASH_TICKS) {
      const { x, y } = underWayOn(whale.route, (clock - since) * whale.speed);
      placed(context, [x, y], () => paintSplash(context, whale.radius, since / SPLASH_TICKS));
    }
    if (next.ticks >= LEAP_TICKS) return;
    const height = Math.sin((next.ticks / LEAP_TICKS) * Math.PI);
    const leap = [
      swimming.x,
      swimming.y - height * 44,
      pose[2] * (1 + height * 0.3),
      swimming.heading,
    ];
    placed(context, leap, () => paintLeaping(context, sweep));
  });
}

/** A ring of bubbles, whose rim closes as the moment comes. */
function paintWarning(context: Context, radius: number, share: number): void {
  oval(context, `rgba(255,255,255,${0.08 + share * 0.2})`, [0, 0, radius]);
  ring(context, CREAM, 5, [0, 0, radius, share]);
  for (let bubble = 0; bubble < 26 * share; bubble++) {
    const [out, swell] = [
      Math.sqrt(luckAt(bubble, 0, 9)) * radius * 0.9,
      (share * 3 + bubble * 0.37) % 1,
    ];
    ring(context, 'rgba(255,255,255,0.8)', 1.5, [
      Math.cos(bubble * 2.4) * out,
      Math.sin(bubble * 2.4) * out,
      1 + swell * 6,
    ]);
  }
}

function paintSplash(context: Context, radius: number, age: number): void {
  const spread = Math.sqrt(age);
  ring(context, `rgba(190,255,240,${0.8 * (1 - age)})`, 12 - age * 8, [
    0,
    0,
    radius * (1 + (WAVE_SHARE - 1) * spread),
  ]);
  oval(context, `rgba(235,252,255,${0.55 * (1 - age)})`, [0, 0, radius * (0.5 + spread * 0.5)]);
  for (let drop = 0; drop < 48; drop++) {
    const luck = luckAt(drop, 1, 9);
    const out = radius * (0.15 + spread * luck);
    const height = Math.sin(age * Math.PI) * radius * 0.7 * (1 - luck);
    const [x, y] = [Math.cos(drop * 2.4) * out, Math.sin(drop * 2.4) * out - height];
    oval(context, `rgba(255,255,255,${1 - age})`, [x, y, (3 + (1 - luck) * 13) * (1 - age * 0.6)]);
  }
}

export function paintLeaping(context: Context, sweep: number): void {
  fillPath(context, '#e8f0f6', FLIPPERS);
  fillPath(context, '#2c3f58', bodyOf(sweep));
  oval(context, '#4d6682', [14, -3, 28, 6]);
  strokePath(context, '#d8e6f0', 1.6, 'M48 5 Q34 14 14 12 M42 3 Q30 9 14 8');
  for (const x of [36, 41, 45]) oval(context, '#8fa6bd', [x, -4 + (x % 3), 1.3]);
}
