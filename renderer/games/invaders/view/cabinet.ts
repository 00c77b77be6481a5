import type { Size } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import type { Paint } from '#stage/shapes';
import { fade, strokeWith } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { BreedId } from '../rules/breeds';
import type { FieldId } from '../rules/fields';
import { FIELDS } from '../rules/fields';
import { drawBackdrop } from './backdrop';
import { paintWash } from './landscape';
import { CYAN, GREEN, PINK } from './colours';
import { layOut } from './layout';
import { paintBands, paintGroundLine, paintMoonscape } from './moonscape';
import { ART_HEIGHT, paintSideArt } from './side-art';

const CASTS: Record<FieldId, BreedId[]> = {
  square: ['imp', 'moth', 'jelly'],
  upright: ['plodder', 'flapper', 'peeper'],
};
const STRIPES = ['#ffd75e', '#ff9638', '#f0467e', '#8a3cc8'];

/** All that never moves, as one copy: the side art, the bezel and the painting behind the glass. */
export function drawCabinet(painter: Painter, fieldId: FieldId, highContrast: boolean): void {
  drawBackdrop(painter, 'cabinet', `${fieldId} ${highContrast}`, (context) =>
    paintCabinet(context, painter.pixels, fieldId, highContrast),
  );
}

function paintCabinet(context: Context, pixels: Size, fieldId: FieldId, isQuiet: boolean): void {
  const field = FIELDS[fieldId];
  const { x, y, scale } = layOut(pixels, field);
  const zoom = pixels.height / ART_HEIGHT;
  const art = { width: pixels.width / zoom, height: ART_HEIGHT };
  context.setTransform(zoom, 0, 0, zoom, 0, 0);
  paintSideArt(context, art, x / zoom, CASTS[fieldId]);
  paintStripes(context, art);
  // The screen must be the brightest thing on the cabinet.
  tintArea(context, art, isQuiet ? 'rgba(0,0,0,0.75)' : 'rgba(34,6,92,0.27)');

  context.setTransform(scale, 0, 0, scale, x, y);
  paintBezel(context, field);
  context.beginPath();
  context.rect(0, 0, field.width, field.height);
  context.clip();
  paintMoonscape(context, field, field.ground);
  paintBands(context, field);
  paintGlass(context, field, scale);
  if (isQuiet) tintArea(context, field, 'rgba(0,0,0,0.88)');
  paintGroundLine(context, field.width, field.ground, GREEN);
}

function tintArea(context: Context, { width, height }: Size, ink: string): void {
  context.fillStyle = ink;
  context.fillRect(0, 0, width, height);
}

function paintStripes(context: Context, { width, height }: Size): void {
  STRIPES.forEach((ink, index) => {
    context.fillStyle = ink;
    context.fillRect(0, height * 0.87 + index * 3.4, width, 2.4);
  });
}

/** A moulded frame with a neon tube set into it. Wide, faint strokes stand in for a slow blur. */
function paintBezel(context: Context, { width, height }: Size): void {
  const outline = (out: number, weight: number, ink: Paint): void => {
    context.beginPath();
    context.roundRect(-out, -out, width + 2 * out, height + 2 * out, out + 1);
    strokeWith(context, ink, weight);
  };
  const neon = (opacity: number): CanvasGradient =>
    fade(
      context,
      [0, 0, 0, height],
      [PINK, CYAN, GREEN].map((rgb) => `rgba(${rgb},${opacity})`),
    );
  for (const weight of [14, 9, 4]) outline(8, weight, 'rgba(4,2,16,0.2)');
  outline(4, 9, fade(context, [0, 0, 0, height], ['#2b2550', '#120e2a', '#1e1940']));
  outline(8.2, 0.6, 'rgba(190,180,255,0.4)');
  outline(0.5, 1.4, '#020108');
  for (const [weight, opacity] of [
    [4.6, 0.1],
    [2.6, 0.22],
    [1.1, 1],
  ])
    outline(4, weight, neon(opacity));
  outline(4, 0.35, 'rgba(255,255,255,0.85)');
}

function paintGlass(context: Context, { width, height }: Size, scale: number): void {
  context.fillStyle = 'rgba(0,0,0,0.16)';
  if (scale >= 3)
    for (let row = 1; row <= height; row++) context.fillRect(0, row - 1 / scale, width, 1 / scale);
  const sheen = { x: 0, y: 0, width, height: height * 0.16 };
  paintWash(context, sheen, ['rgba(170,190,255,0.06)', 'rgba(170,190,255,0)']);
}
