import { wrap } from '../../../../engine/maths';
import type { Painter } from '../../../../stage/painter';
import type { Context, Sprite } from '../../../../stage/sprite';
import { memoise } from '../../../../stage/sprite';
import { SCENES } from '../../rules/scenes';
import { FIELD } from '../../rules/world';
import type { Gas } from './clouds';
import { cloudsOf } from './clouds';
import { paintDyingStar, paintGalaxy, paintRingedPlanet } from './landmarks';

const { width: WIDTH, height: HEIGHT } = FIELD;

/** In the order of `SCENES`. Each landmark keeps clear of the tile's top and bottom. */
const SCENERY: (Gas & { landmark(context: Context): void; x: number; y: number })[] = [
  {
    seed: 11,
    veil: [74, 14, 124],
    drift: [10, 52, 128],
    edge: [120, 56, 110],
    thickness: 0.85,
    landmark: paintRingedPlanet,
    x: 770,
    y: 190,
  },
  {
    seed: 4,
    veil: [8, 26, 84],
    drift: [0, 56, 76],
    edge: [40, 96, 130],
    thickness: 0.7,
    landmark: paintGalaxy,
    x: 260,
    y: 200,
  },
  {
    seed: 23,
    veil: [116, 14, 20],
    drift: [74, 8, 62],
    edge: [130, 70, 20],
    thickness: 0.8,
    landmark: paintDyingStar,
    x: 720,
    y: 185,
  },
];

/** It ends in the colour that it begins with, so that two copies meet without a seam. */
export function paintWash(context: Context, scene: number): void {
  const { top, middle } = SCENES[scene];
  const wash = context.createLinearGradient(0, 0, 0, HEIGHT);
  [top, middle, top].forEach((colour, stop) => wash.addColorStop(stop / 2, colour));
  context.fillStyle = wash;
  context.fillRect(-2, -2, WIDTH + 4, HEIGHT + 4);
}

export function paintSceneGlow(context: Context, scene: number): void {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, HEIGHT / 2);
  glow.addColorStop(0, SCENES[scene].glow);
  glow.addColorStop(1, SCENES[scene].glow.replace(/[\d.]+\)$/, '0)'));
  context.save();
  context.transform(WIDTH / HEIGHT, 0, 0, 1, WIDTH / 2, HEIGHT / 2);
  context.fillStyle = glow;
  context.fillRect(-HEIGHT / 2, -HEIGHT / 2, HEIGHT, HEIGHT);
  context.restore();
}

export function paintGas(context: Context, scene: number): void {
  context.save();
  context.globalCompositeOperation = 'lighter';
  context.drawImage(cloudsOf(SCENERY[scene]), 0, 0, WIDTH, HEIGHT);
  context.restore();
}

export function paintLandmark(context: Context, scene: number): void {
  context.save();
  context.translate(SCENERY[scene].x, SCENERY[scene].y);
  SCENERY[scene].landmark(context);
  context.restore();
}

/** The coats of paint that make a backdrop, from first to last. */
export const COATS = [paintWash, paintSceneGlow, paintGas, paintLandmark];

export function paintBackdrop(context: Context, scene: number): void {
  for (const coat of COATS) coat(context, scene);
}

/** Gradients are slow and these are all smooth, so they are laid down small and stretched once. */
function paintQuickly(context: Context, scene: number): void {
  const { width, height } = cloudsOf(SCENERY[scene]);
  const small = new OffscreenCanvas(width, height);
  const smallContext = small.getContext('2d') as Context;
  smallContext.scale(width / WIDTH, height / HEIGHT);
  for (const coat of COATS.slice(0, -1)) coat(smallContext, scene);
  context.drawImage(small, 0, 0, WIDTH, HEIGHT);
  paintLandmark(context, scene);
}

/** Painted off screen the first time that it is needed, and only copied from then on. */
export const backdropOf = memoise((scene: number): Sprite => ({
  ...FIELD,
  opaque: true,
  paint(context) {
    context.translate(-WIDTH / 2, -HEIGHT / 2);
    paintQuickly(context, scene);
  },
}));

/** Two copies, one above the other: what slides off the bottom is coming in at the top. */
export function drawBackdrop(painter: Painter, scene: number, scrolled: number): void {
  const image = painter.imageOf(backdropOf(scene));
  const y = wrap(Math.round(scrolled * painter.pixelsPerUnit), image.height);
  painter.context.drawImage(image, 0, y);
  painter.context.drawImage(image, 0, y - image.height);
}
