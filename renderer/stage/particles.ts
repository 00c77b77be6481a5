import { removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { between, seedRandom } from '#engine/random';
import { TAU } from '#engine/trig';
import type { Painter } from './painter';
import type { Context, Sprite } from './sprite';

export interface ParticleKind {
  /** Shown in turn over a particle's life. Fading is baked in, so drawing is a plain copy. */
  frames: readonly Sprite[];
  /** The share of its speed that it keeps each tick. */
  drag?: number;
  gravity?: number;
  /** Radians a tick, either way. Without it, a particle points the way that it was thrown. */
  spin?: number;
}

type Range = readonly [low: number, high: number];

export interface Burst extends Point {
  count: number;
  speed: Range;
  ticks: Range;
  /** The middle of the spray and its width. Without them it is a full circle. */
  radians?: number;
  spread?: number;
}

interface Particle extends Point {
  kind: ParticleKind;
  vx: number;
  vy: number;
  radians: number;
  spin: number;
  age: number;
  ticks: number;
}

/** One layer of sparks, smoke or confetti. Wrap `draw` in `painter.glowing` for light. */
export class Particles {
  private readonly live: Particle[] = [];
  /** Its own generator: looks must never use up the rules' luck. */
  private readonly random = seedRandom(1);

  constructor(private readonly limit: number) {}

  burst(kind: ParticleKind, { x, y, count, speed, ticks, radians = 0, spread = TAU }: Burst): void {
    const { random, live } = this;
    for (let made = 0; made < count && live.length < this.limit; made++) {
      const heading = radians + between(random, -spread / 2, spread / 2);
      const pace = between(random, ...speed);
      live.push({
        kind,
        x,
        y,
        vx: Math.cos(heading) * pace,
        vy: Math.sin(heading) * pace,
        radians: heading,
        spin: (kind.spin ?? 0) * between(random, -1, 1),
        age: 0,
        ticks: between(random, ...ticks),
      });
    }
  }

  step(): void {
    for (const particle of this.live) {
      const { drag = 1, gravity = 0 } = particle.kind;
      particle.vx *= drag;
      particle.vy = particle.vy * drag + gravity;
      particle.x += particle.vx;
      particle.y += particle.vy;
      particle.radians += particle.spin;
      particle.age++;
    }
    removeWhere(this.live, (particle) => particle.age >= particle.ticks);
  }

  draw(painter: Painter, blend: number): void {
    const behind = 1 - blend;
    for (const { kind, x, y, vx, vy, radians, age, ticks } of this.live) {
      const frame = kind.frames[Math.floor((age / ticks) * kind.frames.length)];
      painter.blit(frame, x - vx * behind, y - vy * behind, radians);
    }
  }

  clear(): void {
    this.live.length = 0;
  }
}

/** The frames of a particle's life. `age` runs from 0 to nearly 1. */
export function lifeFrames(count: number, frameAt: (age: number) => Sprite): Sprite[] {
  return Array.from({ length: count }, (_, frame) => frameAt(frame / count));
}

/** A soft ball of light around (0, 0). `rgb` is written like `'0,200,255'`. */
export function paintGlow(context: Context, radius: number, rgb: string, opacity = 1): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, `rgba(${rgb},${opacity})`);
  light.addColorStop(0.35, `rgba(${rgb},${opacity * 0.45})`);
  light.addColorStop(1, `rgba(${rgb},0)`);
  context.fillStyle = light;
  context.fillRect(-radius, -radius, radius * 2, radius * 2);
}

export function glowSprite(radius: number, rgb: string, opacity = 1): Sprite {
  return {
    width: radius * 2,
    height: radius * 2,
    paint: (context) => paintGlow(context, radius, rgb, opacity),
  };
}

/** A glow that shrinks and fades. */
export function embers(radius: number, rgb: string): Sprite[] {
  return lifeFrames(6, (age) => glowSprite(radius * (1 - age * 0.6), rgb, 1 - age * 0.8));
}
