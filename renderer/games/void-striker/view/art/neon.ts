// The one style that every craft is painted in: dark glass and lit metal, edged with neon.
import { TAU } from '../../../../engine/trig';
import type { Context, Sprite } from '../../../../stage/sprite';

/** Half of a craft that faces right, as SVG path data. The other half is its mirror image. */
type Part = readonly [material: 'glass' | 'metal' | 'tube' | 'lamp', half: string];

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

function paintCraft(context: Context, design: Design, palette: Palette): void {
  const { parts, reach, spokes = 1 } = design;
  const line = 0.8 + reach / 70;
  context.save();
  context.lineJoin = context.lineCap = 'round';
  paintHalo(context, design, palette, line);
  for (const [material, half] of parts) {
    const path = wholePath(half, spokes, [1, -1]);
    if (material === 'glass') paintGlass(context, path, reach, palette);
    if (material === 'metal') paintMetal(context, path, reach, palette);
    if (material === 'metal' || material === 'glass') {
      context.fillStyle = 'rgba(4,2,20,.26)';
      context.fill(wholePath(half, spokes, [1]));
    }
    if (material === 'lamp') paintLamp(context, path, palette, line);
    else if (material === 'metal') stroke(context, path, 'rgba(255,255,255,.7)', line * 0.5);
    else {
      stroke(context, path, `rgb(${palette.neon})`, line * 1.15);
      stroke(context, path, 'rgba(255,255,255,.55)', line * 0.35);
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
  stroke(context, outline, `rgba(${neon},.9)`, line * 2);
  context.restore();
}

function stroke(context: Context, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

function paintGlass(context: Context, path: Path2D, reach: number, { neon }: Palette): void {
  const tint = context.createRadialGradient(0, 0, reach * 0.2, 0, 0, reach);
  tint.addColorStop(0, `rgba(${neon},.08)`);
  tint.addColorStop(1, `rgba(${neon},.6)`);
  for (const fill of ['#0b0820', tint]) {
    context.fillStyle = fill;
    context.fill(path);
  }
}

function paintMetal(context: Context, path: Path2D, reach: number, { metal }: Palette): void {
  const sheen = context.createLinearGradient(reach, 0, -reach, 0);
  sheen.addColorStop(0, 'rgba(255,255,255,.55)');
  sheen.addColorStop(0.45, 'rgba(255,255,255,0)');
  sheen.addColorStop(0.5, 'rgba(6,4,28,0)');
  sheen.addColorStop(1, 'rgba(6,4,28,.75)');
  stroke(context, path, 'rgba(4,2,16,.75)', reach / 14);
  for (const fill of [metal, sheen]) {
    context.fillStyle = fill;
    context.fill(path);
  }
}

function paintLamp(context: Context, path: Path2D, { lamp, neon }: Palette, line: number): void {
  stroke(context, path, `rgba(${neon},.35)`, line * 3.2);
  stroke(context, path, '#0b0820', line * 1.3);
  context.fillStyle = lamp;
  context.fill(path);
  stroke(context, path, 'rgba(255,255,255,.75)', line * 0.35);
}

export function craftSprite(design: Design, palette: Palette, rotations = 1): Sprite {
  const side = (design.reach + HALO) * 2;
  return {
    width: side,
    height: side,
    rotations,
    paint: (context) => paintCraft(context, design, palette),
  };
}

/** Path data for a circle. On the craft's axis, half of one is enough. */
export function orb(x: number, y: number, radius: number): string {
  const arc = `A${radius} ${radius} 0 0 1`;
  const half = `M${x + radius} ${y} ${arc} ${x - radius} ${y}`;
  return y === 0 ? half : `${half} ${arc} ${x + radius} ${y}`;
}

export function traceCircle(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, Math.max(0, radius), 0, TAU);
}

/** Paints a sprite afresh at any size and angle, for pictures that are painted only once. */
export function stamp(
  context: Context,
  sprite: Sprite,
  [x, y, scale = 1, radians = 0]: readonly [number, number, number?, number?],
): void {
  context.save();
  context.translate(x, y);
  context.rotate(radians);
  context.scale(scale, scale);
  const { a, b } = context.getTransform();
  sprite.paint(context, Math.hypot(a, b), radians);
  context.restore();
}
