import type { Point } from '#engine/geometry';
import { fadeOut, Fleeting } from '#stage/fleeting';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import type { ParticleKind } from '#stage/particles';
import { embers, glowSprite, lifeFrames, paintGlow, Particles } from '#stage/particles';
import { ring } from '#stage/shapes';
import { memoise } from '#stage/sprite';

interface Mark extends Point {
  rgb: string;
}

const MAX_RINGS = 16;
const WIDEST_CALM_RING = 160;
const MAX_LABELS = 8;

const emberOf = memoise((rgb: string): ParticleKind => ({ frames: embers(6, rgb), drag: 0.95 }));

/** The sky streams downwards, and exhaust is left behind with it. */
const exhaustOf = memoise((rgb: string): ParticleKind => ({
  frames: lifeFrames(6, (age) => glowSprite(7 - age * 4, rgb, 0.75 - age * 0.7)),
  drag: 0.92,
  gravity: 0.14,
}));

const fireballOf = memoise((rgb: string): ParticleKind => ({
  drag: 0.9,
  frames: lifeFrames(7, (age) => {
    const radius = 20 + age * 16;
    return {
      width: radius * 2,
      height: radius * 2,
      paint(context) {
        paintGlow(context, radius, rgb, 0.95 * (1 - age));
        paintGlow(context, radius * 0.6 * (1 - age), '255,245,225', 1 - age);
      },
    };
  }),
}));

const sparkOf = memoise((rgb: string): ParticleKind => ({
  drag: 0.93,
  frames: lifeFrames(3, (age) => ({
    width: 16 - age * 12,
    height: 3,
    rotations: 24,
    paint(context) {
      const half = 8 - age * 6;
      context.fillStyle = age === 0 ? '#fff6e6' : `rgb(${rgb})`;
      context.fill(new Path2D(`M${half} 0 L${half / 2} 1.1 L${-half} 0 L${half / 2} -1.1Z`));
    },
  })),
}));

const shardOf = memoise((rgb: string): ParticleKind => ({
  drag: 0.97,
  gravity: 0.03,
  spin: 0.25,
  frames: lifeFrames(3, (age) => ({
    width: 12,
    height: 10,
    rotations: 12,
    paint(context) {
      const shard = new Path2D('M5 0 L-2 3.6 L-4.5 -1 L0 -3Z');
      context.scale(1 - age * 0.6, 1 - age * 0.6);
      context.globalAlpha = 1 - age * 0.7;
      context.fillStyle = '#241a38';
      context.strokeStyle = `rgb(${rgb})`;
      context.fill(shard);
      context.stroke(shard);
    },
  })),
}));

/** Fire, debris, shock rings and floating words. None of it is known to the rules. */
export class Effects {
  private readonly light = new Particles(460);
  private readonly debris = new Particles(120);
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
    this.light.burst(fireballOf(rgb), burst(2, 1.6, 22));
    this.light.burst(sparkOf(rgb), burst(11, 6.5, 26));
    this.light.burst(emberOf(rgb), burst(6, 3, 42));
    this.debris.burst(shardOf(rgb), burst(5, 3, 60));
    this.ring({ x, y }, rgb, 26 + 22 * size);
  }

  sparks({ x, y }: Point, rgb: string, count: number): void {
    this.light.burst(sparkOf(rgb), { x, y, count, speed: [2, 5.5], ticks: [8, 16] });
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
    this.light.step();
    this.debris.step();
    this.rings.step();
    this.labels.step();
  }

  /** `isCalm` leaves out the rings that sweep across the whole screen. */
  draw(painter: Painter, blend: number, isCalm: boolean): void {
    this.debris.draw(painter, blend);
    painter.glowing(() => this.light.draw(painter, blend));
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
    this.debris.clear();
    this.rings.clear();
    this.labels.clear();
  }
}
