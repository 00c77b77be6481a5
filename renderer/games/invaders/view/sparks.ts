import type { Point } from '#engine/geometry';
import { TAU } from '#engine/trig';
import type { Painter } from '#stage/painter';
import type { ParticleKind } from '#stage/particles';
import { embers, lifeFrames, Particles } from '#stage/particles';
import { memoise } from '#stage/sprite';
import { BURST } from './art/props';
import { ORANGE, WHITE } from './colours';
import { phosphor, tint } from './pixels';

const chips = memoise((rgb: string): ParticleKind => ({
  frames: lifeFrames(4, (age) => {
    const side = age < 0.5 ? 2 : 1;
    return {
      width: side,
      height: side,
      paint(context) {
        context.fillStyle = `rgba(${rgb},${1 - age * 0.7})`;
        context.fillRect(-side / 2, -side / 2, side, side);
      },
    };
  }),
  drag: 0.94,
  gravity: 0.025,
}));
const flash = memoise((rgb: string): ParticleKind => ({ frames: embers(15, rgb), drag: 0.9 }));
const glint = memoise((rgb: string): ParticleKind => ({ frames: embers(6, rgb) }));
const burst = memoise((rgb: string): ParticleKind => ({
  frames: BURST.map((pixels) => phosphor(pixels, tint(rgb))),
}));

/** The game's particles, from a glint to a blast. */
export class Sparks {
  private readonly particles = new Particles(420);

  glint(at: Point, rgb: string, ticks: number): void {
    this.still(glint(rgb), at, ticks);
  }

  spray({ x, y }: Point, rgb: string, count: number, radians?: number): void {
    const spread = radians === undefined ? TAU : 2;
    this.particles.burst(chips(rgb), {
      x,
      y,
      count,
      speed: [0.3, 1.4],
      ticks: [10, 26],
      radians,
      spread,
    });
    if (count > 4) this.glint({ x, y }, rgb, 9);
  }

  pop({ x, y }: Point, rgb: string): void {
    this.still(flash(rgb), { x, y }, 14);
    this.still(burst(rgb), { x, y }, 16);
    this.particles.burst(chips(rgb), { x, y, count: 11, speed: [0.5, 2.1], ticks: [18, 44] });
  }

  blowUp({ x, y }: Point, rgb: string, reach: number): void {
    const speed = [0.3, reach / 24] as const;
    this.pop({ x, y }, WHITE);
    this.particles.burst(flash(ORANGE), { x, y, count: reach / 7, speed, ticks: [24, 60] });
    this.particles.burst(chips(rgb), { x, y, count: reach, speed, ticks: [30, 90] });
  }

  step(): void {
    this.particles.step();
  }

  clear(): void {
    this.particles.clear();
  }

  draw(painter: Painter, blend: number): void {
    this.particles.draw(painter, blend);
  }

  private still(kind: ParticleKind, { x, y }: Point, ticks: number): void {
    this.particles.burst(kind, { x, y, count: 1, speed: [0, 0], ticks: [ticks, ticks] });
  }
}
