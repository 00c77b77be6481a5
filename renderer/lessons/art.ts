// What the engine's lessons are drawn with: a night-time drawing board and a little rocket.
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Box, Size } from '#engine/geometry';
import { between, seedRandom } from '#engine/random';
import { FONTS } from '#stage/fonts';
import type { Painter, TextStyle } from '#stage/painter';
import { paintGlow } from '#stage/particles';
import { fillPath, oval, slab, strokeWith } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';

export const SIZE: Size = { width: 960, height: 540 };
/** The real time that passes in one of a scene's ticks. */
export const SCENE_TICK_MS = 1000 / TICKS_PER_SECOND;

/** Each is the inside of an `rgb()`. */
export const TINT = {
  gold: '255,215,94',
  pink: '255,122,156',
  blue: '94,200,255',
  green: '93,255,176',
};

export const HEADING: TextStyle = { font: FONTS.uiBold, size: 24, colour: '#f1f2ff' };
export const FIGURES: TextStyle = { font: FONTS.mono, size: 18, colour: '#b9c2e8' };

const SKY: Sprite = {
  ...SIZE,
  opaque: true,
  paint(context) {
    const { width, height } = SIZE;
    context.translate(-width / 2, -height / 2);
    const sky = context.createLinearGradient(0, 0, width * 0.3, height * 1.2);
    sky.addColorStop(0, '#080c26');
    sky.addColorStop(0.6, '#181448');
    sky.addColorStop(1, '#3a1856');
    context.fillStyle = sky;
    context.fillRect(-1, -1, width + 2, height + 2);
    const random = seedRandom(6);
    for (let star = 0; star < 170; star++) {
      const side = between(random, 0.8, 2.2);
      context.fillStyle = `rgba(220,230,255,${between(random, 0.15, 0.7)})`;
      context.fillRect(between(random, 0, width), between(random, 0, height), side, side);
    }
  },
};

export function drawSky(painter: Painter): void {
  painter.blit(SKY, SIZE.width / 2, SIZE.height / 2);
}

/** A pane of tinted glass. */
export function drawPane(painter: Painter, { x, y, width, height }: Box, tint: string): void {
  painter.vector((context) => {
    slab(context, 'rgba(5,7,22,0.6)', [x, y, width, height, 12]);
    strokeWith(context, `rgba(${tint},0.5)`, 1.5);
  });
}

export const rocket = memoise((tint: string): Sprite => ({
  width: 116,
  height: 72,
  rotations: 120,
  paint(context) {
    paintGlow(context, 36, tint, 0.4);
    const flame = context.createLinearGradient(-20, 0, -56, 0);
    flame.addColorStop(0, '#fff6d0');
    flame.addColorStop(0.4, '#ffa53d');
    flame.addColorStop(1, 'rgba(255,70,60,0)');
    fillPath(context, flame, 'M-20-6Q-36-9-57 0Q-36 9-20 6z');
    fillPath(context, `rgb(${tint})`, 'M-4-9L-19-19H-27L-20-6V6L-27 19H-19L-4 9z');
    const hull = context.createLinearGradient(0, -11, 0, 11);
    hull.addColorStop(0.3, '#ffffff');
    hull.addColorStop(1, '#8a93c4');
    fillPath(context, hull, 'M30 0Q10-18-22-8V8Q10 18 30 0z');
    fillPath(context, `rgb(${tint})`, 'M30 0Q24-5.4 17-8V8Q24 5.4 30 0z');
    oval(context, '#16204d', [5, 0, 4.5], { colour: `rgb(${tint})`, width: 1.5 });
  },
}));

/** A ball lit from the top left. */
export function globe(radius: number, tint: string): Sprite {
  return {
    width: radius * 3.2,
    height: radius * 3.2,
    paint(context) {
      paintGlow(context, radius * 1.6, tint, 0.9);
      const lit = -radius * 0.4;
      const shade = context.createRadialGradient(lit, lit, 0, lit, lit, radius * 1.7);
      shade.addColorStop(0, '#ffffff');
      shade.addColorStop(0.35, `rgb(${tint})`);
      shade.addColorStop(1, '#120f38');
      oval(context, shade, [0, 0, radius]);
    },
  };
}
