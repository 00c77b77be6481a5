import { TICKS_PER_SECOND } from '#formats/limits';
import blendSource from '../../engine/body.ts?moveBy,blendX&source';
import clockSource from '../../engine/clock.ts?LONGEST_GAP_MS,Clock&source';
import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { SCENE_TICK_MS, SIZE } from '../art';
import { blendPlaces } from './exercise';
import { Orbit } from './orbit';
import { drawGauge, drawOrbit, drawSleep } from './picture';

type ControlId = 'rate' | 'blends' | 'loop' | 'turn' | 'sleep';

const FIRST_RATE = 3;
const SMOOTH_RATE = 45;
const SLEEP_MS = 2000;
const LOOPS = ['Real time', 'Paused', 'Turn-based'];
const [REAL_TIME, PAUSED] = LOOPS.keys();

class OrbitScene implements Scene<ControlId, Point> {
  private readonly orbit = new Orbit(FIRST_RATE);
  private sleptMs: number | null = null;
  private droppedMs = 0;

  tick({ values }: Reader<ControlId>): void {
    if (values.sleep === 1) this.sleptMs ??= 0;
    const elapsedMs = (this.sleptMs ?? 0) + SCENE_TICK_MS;
    if (this.sleptMs !== null && elapsedMs < SLEEP_MS) {
      this.sleptMs = elapsedMs;
      return;
    }
    if (this.sleptMs !== null) this.droppedMs += elapsedMs;
    this.sleptMs = null;
    this.orbit.setRate(values.rate);
    if (values.loop === REAL_TIME) this.orbit.runFrame(elapsedMs);
    if (values.turn === 1) this.orbit.step();
  }

  draw(painter: Painter, _blend: number, { values, answers }: Reader<ControlId, Point>): void {
    const { blend } = this.orbit.clock;
    const hasClock = values.loop === REAL_TIME || values.loop === PAUSED;
    const { rocket } = this.orbit;
    const share = hasClock && values.blends === 1 ? blend : 1;
    const own = values.blends === 1 && hasClock ? answers?.[0] : undefined;
    drawOrbit(painter, this.orbit, own ?? { x: blendX(rocket, share), y: blendY(rocket, share) });
    const captions = [
      'On the way to the next tick',
      'Paused: the clock is told of no time',
      'No clock: it waits for your move',
    ];
    drawGauge(painter, captions[values.loop], hasClock ? blend : 0);
    if (this.sleptMs !== null) drawSleep(painter, this.sleptMs / 1000);
  }

  questions(): unknown[][] {
    const {
      rocket: { x, y, lastX, lastY },
      clock,
    } = this.orbit;
    return [[{ x: lastX, y: lastY }, { x, y }, clock.blend]];
  }

  goalsMet({ values }: Reader<ControlId>): Record<string, boolean> {
    return { smooth: values.blends === 0 && values.rate >= SMOOTH_RATE, sleep: this.droppedMs > 0 };
  }

  readout(): string {
    const { ticks, clock } = this.orbit;
    const dropped = (this.droppedMs / 1000).toFixed(1);
    return `tick ${ticks} · blend ${clock.blend.toFixed(2)} · ${dropped} s of sleep dropped`;
  }
}

export const betweenTicks: Lesson<ControlId> = {
  paragraphs: [
    `The arcade ticks ${TICKS_PER_SECOND} times a second. This rocket ticks only ${FIRST_RATE} times, so that you can watch. The rules know of just two places: where it was at the last tick and where it is at this one. A higher **tick rate** follows the curve more closely and answers a button sooner, but is more work.`,
    'So why does it glide? The clock knows how far it is towards the next tick, from 0 to 1. We call that the `blend`, and draw the rocket that far from the old place to the new. This is **interpolation**. It changes the picture, never the game.',
    'To **pause**, stop telling the clock that time has passed. When a computer **sleeps**, the next frame comes hours late. Paying all those ticks would lose your game before you saw it, so the clock drops any long gap.',
    'Chess needs no clock at all. A **turn-based** loop waits for a move, steps once, and waits again. A real-time loop steps whether you move or not.',
  ],
  tryThis:
    'Turn blending off, and raise the tick rate until the jumps vanish. Then put the computer to sleep: does the rocket wake where it dozed off?',
  goals: {
    smooth: 'Make the rocket glide with blending off',
    sleep: 'Let the computer sleep, and wake',
  },
  exercise: blendPlaces,
  size: SIZE,
  controls: {
    rate: {
      kind: 'slider',
      label: 'Ticks a second',
      min: 1,
      max: TICKS_PER_SECOND,
      step: 1,
      initial: FIRST_RATE,
    },
    blends: { kind: 'toggle', label: 'Blend between ticks', initial: true },
    loop: { kind: 'choice', label: 'Loop', options: LOOPS },
    turn: { kind: 'button', label: 'Step once' },
    sleep: { kind: 'button', label: 'Put the computer to sleep' },
  },
  createScene: () => new OrbitScene(),
  sources: [blendSource, clockSource],
};
