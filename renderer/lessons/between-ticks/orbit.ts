import type { Body } from '#engine/body';
import { moveBy } from '#engine/body';
import { Clock } from '#engine/clock';
import type { Point } from '#engine/geometry';
import { TAU } from '#engine/trig';

export const CENTRE: Point = { x: 480, y: 228 };
export const RADII: Point = { x: 380, y: 160 };
const LAPS_PER_SECOND = 1 / 5;

export function pointAt(radians: number): Point {
  return { x: CENTRE.x + Math.cos(radians) * RADII.x, y: CENTRE.y + Math.sin(radians) * RADII.y };
}

/** A rocket that takes as long over a lap however often it ticks. */
export class Orbit {
  ticks = 0;
  radians = 0;
  clock: Clock;
  readonly rocket: Body = { ...pointAt(0), lastX: pointAt(0).x, lastY: pointAt(0).y };

  constructor(public ticksPerSecond: number) {
    this.clock = new Clock(ticksPerSecond);
    this.step();
  }

  get stepRadians(): number {
    return (TAU * LAPS_PER_SECOND) / this.ticksPerSecond;
  }

  setRate(ticksPerSecond: number): void {
    if (ticksPerSecond === this.ticksPerSecond) return;
    this.ticksPerSecond = ticksPerSecond;
    this.clock = new Clock(ticksPerSecond);
    this.step();
  }

  /** A real-time loop: time passes, and the rules step whether or not anyone does anything. */
  runFrame(elapsedMs: number): void {
    for (let due = this.clock.advance(elapsedMs); due > 0; due--) this.step();
  }

  /** A turn-based loop has no clock. It calls this once for each move. */
  step(): void {
    this.ticks++;
    this.radians += this.stepRadians;
    const { x, y } = pointAt(this.radians);
    moveBy(this.rocket, x - this.rocket.x, y - this.rocket.y);
  }
}
