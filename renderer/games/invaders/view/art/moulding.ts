// Art too large to type pixel by pixel is moulded from shapes, and shaded as the small art is.
import type { Point } from '#engine/geometry';
import { distance, nearestShare } from '#engine/geometry';
import { lerp } from '#engine/maths';
import type { Pixels } from '../pixels';

/** Each material's letters: its outline, lit edge, body and shade. */
const MATERIALS = {
  body: 'k+#-',
  dark: 'k#-=',
  deep: 'k-==',
  accent: 'koxy',
  light: 'xoox',
  metal: 'komn',
  hole: 'kkkk',
};
type Material = keyof typeof MATERIALS;

/** The right half of something, around (0, 0). Its mirror image comes free. */
export interface Form {
  material: Material;
  bounds: [left: number, top: number, right: number, bottom: number];
  holds(x: number, y: number): boolean;
}

function pointsOf(pairs: number[]): Point[] {
  return Array.from({ length: pairs.length / 2 }, (_, at) => ({
    x: pairs[2 * at],
    y: pairs[2 * at + 1],
  }));
}

function boundsOf(points: Point[], margin: number): Form['bounds'] {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [
    Math.min(...xs) - margin,
    Math.min(...ys) - margin,
    Math.max(...xs) + margin,
    Math.max(...ys) + margin,
  ];
}

export function blob(
  material: Material,
  x: number,
  y: number,
  across: number,
  down = across,
): Form {
  return {
    material,
    bounds: [x - across, y - down, x + across, y + down],
    holds: (atX, atY) => ((atX - x) / across) ** 2 + ((atY - y) / down) ** 2 <= 1,
  };
}

/** A polygon, from x, y, x, y… */
export function plate(material: Material, ...pairs: number[]): Form {
  const corners = pointsOf(pairs);
  const holds = (x: number, y: number): boolean =>
    corners.filter((from, at) => {
      const to = corners[(at + 1) % corners.length];
      return from.y > y !== to.y > y && x < lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
    }).length %
      2 ===
    1;
  return { material, bounds: boundsOf(corners, 0), holds };
}

export function block(
  material: Material,
  x: number,
  y: number,
  width: number,
  height: number,
): Form {
  const [right, bottom] = [x + width, y + height];
  return {
    material,
    bounds: [x, y, right, bottom],
    holds: (atX, atY) => atX >= x && atX < right && atY >= y && atY < bottom,
  };
}

/** A run of joints that tapers from one radius to another. */
export function limb(material: Material, [thick, thin]: number[], ...pairs: number[]): Form {
  const joints = pointsOf(pairs);
  const holds = (x: number, y: number): boolean =>
    joints.slice(1).some((to, at) => {
      const from = joints[at];
      const share = nearestShare(from, to, { x, y });
      const spine = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
      return distance(spine, { x, y }) <= lerp(thick, thin, (at + share) / (joints.length - 1));
    });
  return { material, bounds: boundsOf(joints, thick), holds };
}

export function several(count: number, make: (index: number) => Form | Form[]): Form[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

/** Gives the letter for each pixel of a form, or nothing where it leaves what is beneath. */
function shaderOf(form: Form): (x: number, y: number) => string {
  const [, top, , bottom] = form.bounds;
  const [outline, lit, body, shade] = MATERIALS[form.material];
  const holds = (x: number, y: number): boolean => form.holds(Math.abs(x), y);
  return (x, y) => {
    if (!holds(x, y))
      return holds(x + 1, y) || holds(x - 1, y) || holds(x, y + 1) || holds(x, y - 1)
        ? outline
        : '';
    if (!holds(x, y - 1)) return lit;
    if (!holds(x, y + 2) || !holds(x + 1, y)) return shade;
    const depth = (y - top) / (bottom - top);
    const isChequered = (x + y) % 2 === 0;
    if (bottom - top > 12 && depth < 0.14 && isChequered) return lit;
    return bottom - top > 8 && (depth > 0.8 || (depth > 0.62 && isChequered)) ? shade : body;
  };
}

/** Later forms lie over earlier ones. Both sides must be odd, so that (0, 0) is a pixel. */
export function moulded(width: number, height: number, forms: Form[]): Pixels {
  const [reach, rise] = [(width - 1) / 2, (height - 1) / 2];
  const half = Array.from({ length: height }, () => Array<string>(reach + 1).fill('.'));
  for (const form of forms) {
    const [left, top, right, bottom] = form.bounds.map(Math.round);
    const inkAt = shaderOf(form);
    for (let y = Math.max(-rise, top - 1); y <= Math.min(rise, bottom + 1); y++) {
      for (let x = Math.max(0, left - 1); x <= Math.min(reach, right + 1); x++)
        half[y + rise][x] = inkAt(x, y) || half[y + rise][x];
    }
  }
  return half.map((row) => [...row.slice(1).reverse(), ...row].join(''));
}
