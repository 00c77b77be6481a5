import type { Point } from '#engine/geometry';
import { fadeOut, Fleeting } from '#stage/fleeting';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { Particles } from '#stage/particles';
import { ring } from '#stage/shapes';
import { blastOf, emberOf, exhaustOf, fireballOf, sparkOf, splinterOf } from './art/particles';

interface Mark extends Point {
  rgb: string;
}

const MAX_RINGS = 12;
/** Past this many in one tick, an explosion is only a flash and a few sparks. */
const GRAND_EXPLOSIONS = 2;
const BLAST_STEP = 12;
const WIDEST_CALM_RING = 160;
const MAX_LABELS = 6;

/** Fire, debris, shock rings and floating words. None of it is known to the rules. */
export class Effects {
  private readonly light = new Particles(340);
  private readonly blasts = new Particles(7);
  private explosionsThisTick = 0;
  private readonly debris = new Particles(70);
  private readonly rings = new Fleeting<Mark & { radius: number }>(MAX_RINGS);
  private readonly labels = new Fleeting<Mark & { text: string }>(MAX_LABELS);

  /** A `size` of 1 suits a small enemy. */
  explode({ x, y }: Point, rgb: string, size: number): void {
    const burst = (
      count: number,
      speed: number,
      ticks: number,
    ): Parameters<Particles['burst']>[1] => ({
      x,
      y,
      count: Math.ceil(count * size),
      speed: [speed * 0.3, speed * Math.sqrt(size)],
      ticks: [ticks * 0.6, ticks],
    });
    if (size < 2 && (size < 0.5 || ++this.explosionsThisTick > GRAND_EXPLOSIONS)) {
      this.light.burst(emberOf(rgb), { x, y, count: 2, speed: [0.2, 1.4], ticks: [14, 22] });
      this.sparks({ x, y }, rgb, 4);
      return;
    }
    this.light.burst(fireballOf(rgb), burst(1, 1.6, 22));
    this.light.burst(sparkOf(rgb), burst(11, 6.5, 26));
    this.light.burst(emberOf(rgb), burst(6, 3, 42));
    this.debris.burst(splinterOf(rgb), burst(5, 3, 60));
    this.ring({ x, y }, rgb, 26 + 22 * size);
  }

  sparks({ x, y }: Point, rgb: string, count: number): void {
    this.light.burst(sparkOf(rgb), { x, y, count, speed: [2, 5.5], ticks: [8, 16] });
  }

  blast({ x, y }: Point, rgb: string, radius: number): void {
    const kind = blastOf(rgb, Math.ceil(radius / BLAST_STEP) * BLAST_STEP);
    this.blasts.burst(kind, { x, y, count: 1, speed: [0, 0], ticks: [12, 12] });
  }

  /** Flakes thrown out as far as `radius`. */
  blizzard({ x, y }: Point, rgb: string, radius: number): void {
    this.light.burst(sparkOf(rgb), {
      x,
      y,
      count: 70,
      speed: [radius / 30, radius / 13],
      ticks: [24, 40],
    });
  }

  exhaust({ x, y }: Point, rgb: string, radians: number, speed: number): void {
    const spray = { x, y, count: 1, radians, spread: 0.3 };
    this.light.burst(exhaustOf(rgb), { ...spray, speed: [speed * 0.7, speed], ticks: [16, 26] });
  }

  ring({ x, y }: Point, rgb: string, radius: number): void {
    this.rings.add({ x, y, rgb, radius }, 16 + Math.sqrt(radius));
  }

  label({ x, y }: Point, rgb: string, text: string, ticks = 36): void {
    this.labels.add({ x, y, rgb, text }, ticks);
  }

  step(): void {
    this.explosionsThisTick = 0;
    this.light.step();
    this.blasts.step();
    this.debris.step();
    this.rings.step();
    this.labels.step();
  }

  /** `isCalm` leaves out the rings that sweep across the whole screen. */
  draw(painter: Painter, blend: number, isCalm: boolean): void {
    this.debris.draw(painter, blend);
    painter.glowing(() => {
      this.blasts.draw(painter, blend);
      this.light.draw(painter, blend);
    });
    painter.vector((context) => {
      context.globalCompositeOperation = 'lighter';
      for (const { x, y, rgb, radius, age, ticks } of this.rings.live) {
        if (isCalm && radius > WIDEST_CALM_RING) continue;
        const left = Math.max(0, 1 - (age + blend) / ticks);
        const width = 0.5 + left * left * Math.min(7, radius / 12);
        ring(context, `rgba(${rgb},${left * 0.9})`, width, [x, y, radius * (1 - left ** 3)]);
      }
    });
  }

  drawLabels(painter: Painter, blend: number): void {
    for (const { x, y, rgb, text, age, ticks } of this.labels.live) {
      const colour = `rgba(${rgb},${fadeOut({ age, ticks }, ticks / 3)})`;
      const style = { font: FONTS.uiBold, size: 12, colour, align: 'center' } as const;
      painter.text(text, x, y - 12 - (age + blend) * 0.45, style);
    }
  }

  clear(): void {
    this.light.clear();
    this.blasts.clear();
    this.debris.clear();
    this.rings.clear();
    this.labels.clear();
  }
}
