import { lerp, wrap } from '#engine/maths';
import type { Painter } from '#stage/painter';
import { fade } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { contextOf } from '#stage/sprite';
import { SCENES } from '../../rules/scenes';
import { FIELD } from '../../rules/world';
import { rgbOf } from '../art/colours';
import { family } from '../art/families';
import type { Gas } from './clouds';
import { CLOUD_SIZE, cloudsOf } from './clouds';

const { width: WIDTH, height: HEIGHT } = FIELD;

/** In the order of `SCENES`. */
const GASES: readonly Gas[] = [
  {
    seed: 11,
    veil: [58, 8, 78],
    drift: [0, 50, 84],
    edge: [120, 70, 70],
    thickness: 0.76,
  },
  {
    seed: 4,
    veil: [8, 26, 84],
    drift: [0, 56, 76],
    edge: [40, 96, 130],
    thickness: 0.7,
  },
  {
    seed: 23,
    veil: [30, 2, 12],
    drift: [14, 4, 44],
    edge: [110, 66, 26],
    thickness: 0.7,
  },
];

/** A scene's gas, drawn most of the way towards a sector's colour. */
export const gasOf = family((scene: number, tint: string): Gas => {
  const gas = GASES[scene];
  if (tint === '') return gas;
  const hue = rgbOf(tint).split(',').map(Number);
  const towards = ([red, green, blue]: Gas['veil'], share: number, light: number): Gas['veil'] => [
    lerp(red, hue[0] * light, share),
    lerp(green, hue[1] * light, share),
    lerp(blue, hue[2] * light, share),
  ];
  const [veil, drift, edge] = [
    towards(gas.veil, 0.85, 0.34),
    towards(gas.drift, 0.6, 0.26),
    towards(gas.edge, 0.8, 0.5),
  ];
  return { ...gas, seed: gas.seed + hue[0], veil, drift, edge };
});

/** It ends in the colour that it begins with, so that two copies meet without a seam. */
function paintWash(context: Context, scene: number): void {
  const { top, middle } = SCENES[scene];
  context.fillStyle = fade(context, [0, 0, 0, HEIGHT], [top, middle, top]);
  context.fillRect(-2, -2, WIDTH + 4, HEIGHT + 4);
}

/** It is fainter in a sector that has a colour of its own. */
function paintSceneGlow(context: Context, scene: number, tint: string): void {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, HEIGHT / 2);
  glow.addColorStop(0, SCENES[scene].glow);
  glow.addColorStop(1, SCENES[scene].glow.replace(/[\d.]+\)$/, '0)'));
  context.save();
  context.transform(WIDTH / HEIGHT, 0, 0, 1, WIDTH / 2, HEIGHT / 2);
  context.globalAlpha = tint === '' ? 1 : 0.4;
  context.fillStyle = glow;
  context.fillRect(-HEIGHT / 2, -HEIGHT / 2, HEIGHT, HEIGHT);
  context.restore();
}

function paintGas(context: Context, scene: number, tint: string): void {
  const clouds = contextOf(new OffscreenCanvas(CLOUD_SIZE.width, CLOUD_SIZE.height), true);
  clouds.putImageData(cloudsOf(gasOf(scene, tint)), 0, 0);
  context.save();
  context.globalCompositeOperation = 'lighter';
  context.drawImage(clouds.canvas, 0, 0, WIDTH, HEIGHT);
  context.restore();
}

/** The coats of paint that make a backdrop, from first to last. */
export const COATS: ((context: Context, scene: number, tint: string) => void)[] = [
  paintWash,
  paintSceneGlow,
  paintGas,
];

/** Each coat is smooth and slow to paint, so they are laid down small and stretched once. */
export function paintBackdrop(
  context: Context,
  scene: number,
  tint = '',
  coats = COATS.length,
): void {
  const { width, height } = CLOUD_SIZE;
  const small = contextOf(new OffscreenCanvas(width, height), true);
  small.scale(width / WIDTH, height / HEIGHT);
  for (const coat of COATS.slice(0, coats)) coat(small, scene, tint);
  context.drawImage(small.canvas, 0, 0, WIDTH, HEIGHT);
}

/** Painted off screen the first time that it is needed, and only copied from then on. */
export const backdropOf = family((scene: number, tint: string): Sprite => ({
  ...FIELD,
  opaque: true,
  paint(context) {
    context.translate(-WIDTH / 2, -HEIGHT / 2);
    paintBackdrop(context, scene, tint);
  },
}));

/** Two copies, one above the other: what slides off the bottom is coming in at the top. */
export function drawScrolled(painter: Painter, backdrop: Sprite, scrolled: number): void {
  const image = painter.imageOf(backdrop);
  const y = wrap(Math.round(scrolled * painter.pixelsPerUnit), image.height);
  painter.context.drawImage(image, 0, y);
  painter.context.drawImage(image, 0, y - image.height);
}
