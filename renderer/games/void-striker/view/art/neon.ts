// The one style that every craft is painted in: dark glass and lit metal, edged with neon.
import { fillPath, strokePath } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';

/** Half of a craft that faces right, as SVG path data. The other half is its mirror image. */
export type Part = readonly [material: 'glass' | 'metal' | 'tube' | 'lamp', half: string];

export interface Design {
  /** From back to front. */
  parts: readonly Part[];
  /** The farthest that any part lies from the centre. */
  reach: number;
  /** Repeats the parts round the centre, for craft that are wheels. */
  spokes?: number;
}

export interface Palette {
  metal: string;
  lamp: string;
  /** Written like `'0,200,255'`. */
  neon: string;
}

const HALO = 7;

/** A shadow ignores the transform, so its width has to be scaled by hand. */
export function setHalo(context: Context, colour: string, width: number): void {
  const { a, b } = context.getTransform();
  context.shadowColor = colour;
  context.shadowBlur = width * Math.hypot(a, b);
}

function wholePath(half: string, spokes: number, sides: readonly number[]): Path2D {
  const [whole, piece] = [new Path2D(), new Path2D(half)];
  for (let spoke = 0; spoke < spokes; spoke++) {
    const turned = new DOMMatrix().rotate((360 * spoke) / spokes);
    for (const side of sides) whole.addPath(piece, turned.scale(1, side));
  }
  return whole;
}

export function paintCraft(
  context: Context,
  design: Design,
  palette: Palette,
  hasHalo = true,
): void {
  const { parts, reach, spokes = 1 } = design;
  const line = 0.8 + reach / 70;
  context.save();
  if (hasHalo) paintHalo(context, design, palette, line);
  for (const [material, half] of parts) {
    const path = wholePath(half, spokes, [1, -1]);
    if (material === 'glass') paintGlass(context, path, reach, palette);
    if (material === 'metal') paintMetal(context, path, reach, palette);
    if (material === 'metal' || material === 'glass') {
      fillPath(context, 'rgba(4,2,20,.26)', wholePath(half, spokes, [1]));
    }
    if (material === 'lamp') paintLamp(context, path, palette, line);
    else if (material === 'metal') strokePath(context, 'rgba(255,255,255,.7)', line * 0.5, path);
    else {
      strokePath(context, `rgb(${palette.neon})`, line * 1.15, path);
      strokePath(context, 'rgba(255,255,255,.55)', line * 0.35, path);
    }
  }
  context.restore();
}

/** One blur for the whole outline, since blurs are most of the cost of baking. */
function paintHalo(context: Context, design: Design, { neon }: Palette, line: number): void {
  const outline = new Path2D();
  for (const [, half] of design.parts)
    outline.addPath(wholePath(half, design.spokes ?? 1, [1, -1]));
  context.save();
  setHalo(context, `rgb(${neon})`, HALO);
  strokePath(context, `rgba(${neon},.9)`, line * 2, outline);
  context.restore();
}

function paintGlass(context: Context, path: Path2D, reach: number, { neon }: Palette): void {
  const tint = context.createRadialGradient(0, 0, reach * 0.2, 0, 0, reach);
  tint.addColorStop(0, `rgba(${neon},.08)`);
  tint.addColorStop(1, `rgba(${neon},.6)`);
  for (const fill of ['#0b0820', tint]) {
    fillPath(context, fill, path);
  }
}

function paintMetal(context: Context, path: Path2D, reach: number, { metal }: Palette): void {
  const sheen = context.createLinearGradient(reach, 0, -reach, 0);
  sheen.addColorStop(0, 'rgba(255,255,255,.55)');
  sheen.addColorStop(0.45, 'rgba(255,255,255,0)');
  sheen.addColorStop(0.5, 'rgba(6,4,28,0)');
  sheen.addColorStop(1, 'rgba(6,4,28,.75)');
  strokePath(context, 'rgba(4,2,16,.75)', reach / 14, path);
  for (const fill of [metal, sheen]) {
    fillPath(context, fill, path);
  }
}

function paintLamp(context: Context, path: Path2D, { lamp, neon }: Palette, line: number): void {
  strokePath(context, `rgba(${neon},.35)`, line * 3.2, path);
  strokePath(context, '#0b0820', line * 1.3, path);
  fillPath(context, lamp, path);
  strokePath(context, 'rgba(255,255,255,.75)', line * 0.35, path);
}

export function craftSprite(design: Design, palette: Palette, rotations = 1, scale = 1): Sprite {
  const side = (design.reach + HALO) * 2 * scale;
  return {
    width: side,
    height: side,
    rotations,
    oval: true,
    paint(context) {
      context.scale(scale, scale);
      paintCraft(context, design, palette);
    },
  };
}

/** Path data for a circle. On the craft's axis, half of one is enough. */
export function orb(x: number, y: number, radius: number): string {
  const arc = `A${radius} ${radius} 0 0 1`;
  const half = `M${x + radius} ${y} ${arc} ${x - radius} ${y}`;
  return y === 0 ? half : `${half} ${arc} ${x + radius} ${y}`;
}
