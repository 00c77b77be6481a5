import type { ParticleKind } from '#stage/particles';
import { embers, glowSprite, lifeFrames, paintGlow } from '#stage/particles';
import { oval } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { family } from './families';

export const emberOf = memoise((rgb: string): ParticleKind => ({
  frames: embers(6, rgb),
  drag: 0.95,
}));

/** The sky streams downwards, and exhaust is left behind with it. */
export const exhaustOf = memoise((rgb: string): ParticleKind => ({
  frames: lifeFrames(6, (age) => glowSprite(7 - age * 4, rgb, 0.75 - age * 0.7)),
  drag: 0.92,
  gravity: 0.14,
}));

export const fireballOf = memoise((rgb: string): ParticleKind => ({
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

export const sparkOf = memoise((rgb: string): ParticleKind => ({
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

export const splinterOf = memoise((rgb: string): ParticleKind => ({
  drag: 0.97,
  gravity: 0.03,
  spin: 0.25,
  frames: lifeFrames(3, (age) => ({
    width: 12,
    height: 10,
    rotations: 12,
    paint(context) {
      const splinter = new Path2D('M5 0 L-2 3.6 L-4.5 -1 L0 -3Z');
      context.scale(1 - age * 0.6, 1 - age * 0.6);
      context.globalAlpha = 1 - age * 0.7;
      context.fillStyle = '#241a38';
      context.strokeStyle = `rgb(${rgb})`;
      context.fill(splinter);
      context.stroke(splinter);
    },
  })),
}));

/** A thin shell of light, as wide as the harm that it does. */
export const blastOf = family((rgb: string, radius: number): ParticleKind => ({
  frames: lifeFrames(4, (age) => {
    const reach = radius * (0.6 + age * 0.5);
    return {
      width: reach * 2,
      height: reach * 2,
      paint(context) {
        const shell = context.createRadialGradient(0, 0, 0, 0, 0, reach);
        for (const [stop, opacity] of [
          [0, 0.04],
          [0.7, 0.12],
          [0.93, 0.42],
          [1, 0],
        ]) {
          shell.addColorStop(stop, `rgba(${rgb},${opacity * (1 - age)})`);
        }
        oval(context, shell, [0, 0, reach]);
      },
    };
  }),
}));
