import type { Point } from '#engine/geometry';

const HIT_STOP_TICKS = 3;
/** The widest shake, as a share of the screen's height. */
const SHAKE_REACH = 0.014;
const SHAKE_KEPT_PER_TICK = 0.86;

/** Shake and hit-stop. Both belong to the loop, so neither can change a run. */
export class Jolts {
  private strength = 0;
  private ticks = 0;
  private stopTicks = 0;

  shake(strength: number): void {
    this.strength = Math.min(1, Math.max(this.strength, strength));
  }

  hitStop(): void {
    this.stopTicks = HIT_STOP_TICKS;
  }

  /** Call once for each due tick. False means that hit-stop has swallowed it. */
  allowsTick(): boolean {
    this.ticks++;
    this.strength *= SHAKE_KEPT_PER_TICK;
    if (this.stopTicks === 0) return true;
    this.stopTicks--;
    return false;
  }

  offset(screenHeight: number, amount: number): Point {
    const reach = this.strength * amount * screenHeight * SHAKE_REACH;
    return { x: Math.sin(this.ticks * 2.1) * reach, y: Math.cos(this.ticks * 2.7) * reach };
  }

  clear(): void {
    this.strength = this.stopTicks = 0;
  }
}
