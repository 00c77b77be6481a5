import type { Box, Point } from '#engine/geometry';
import { boxesTouch } from '#engine/geometry';
import type { Field } from './content';
import { pathOf } from './pieces';
import type { Piece, Shield } from './world';

const SHAPE = [
  '.......########.......',
  '.....############.....',
  '...################...',
  '..##################..',
  '.####################.',
  '.####################.',
  '######################',
  '######################',
  '######################',
  '######################',
  '######################',
  '#########....#########',
  '#######........#######',
  '######..........######',
  '######..........######',
  '.####............####.',
];
/** The bite that a shot or a bomb takes, around the pixel that it struck. */
const BITE = ['#..#..#', '..###..', '.#####.', '#.####.', '.#####.', '..###.#', '.#.#.#.'];
const BITE_REACH = 3;
const PITCH_SHARE = 0.2;

function bitsOf(row: string): number {
  let bits = 0;
  for (let column = 0; column < row.length; column++) if (row[column] === '#') bits |= 1 << column;
  return bits;
}

export function buildShields(field: Field, count: number): Shield[] {
  const [width, height] = [SHAPE[0].length, SHAPE.length];
  const pitch = Math.round(field.width * Math.max(PITCH_SHARE, 1 / (count + 1)));
  const left = Math.floor((field.width - pitch * (count - 1) - width) / 2);
  return Array.from({ length: count }, (_, index) => ({
    x: left + index * pitch,
    y: field.shieldTop,
    width,
    height,
    rows: SHAPE.map(bitsOf),
  }));
}

/** The pixels of a shield that a box covers: which rows, and which bits of each. */
function coveredBy(shield: Shield, box: Box): { top: number; bottom: number; bits: number } {
  const left = Math.max(0, Math.floor(box.x - shield.x));
  const right = Math.min(shield.width, Math.ceil(box.x + box.width - shield.x));
  return {
    top: Math.max(0, Math.floor(box.y - shield.y)),
    bottom: Math.min(shield.height, Math.ceil(box.y + box.height - shield.y)),
    bits: (1 << right) - (1 << left),
  };
}

/** The first solid pixel on a shot's way up or a bomb's way down, counted from the shield's corner. */
function firstPixelMet(shield: Shield, piece: Piece, path: Box): Point | null {
  if (!boxesTouch(shield, path)) return null;
  const { top, bottom, bits } = coveredBy(shield, path);
  for (let passed = 0; passed < bottom - top; passed++) {
    const y = piece.y < piece.lastY ? bottom - 1 - passed : top + passed;
    const solid = shield.rows[y] & bits;
    if (solid === 0) continue;
    let x = 0;
    while ((solid & (1 << x)) === 0) x++;
    return { x, y };
  }
  return null;
}

function bite(shield: Shield, at: Point): void {
  BITE.forEach((row, index) => {
    const y = at.y + index - BITE_REACH;
    if (y >= 0 && y < shield.height) shield.rows[y] &= ~((bitsOf(row) << at.x) >> BITE_REACH);
  });
}

/** Takes a bite where a shot or a bomb meets a shield, and says where that was. */
export function chipShields(shields: Shield[], piece: Piece): Point | null {
  const path = pathOf(piece);
  for (const shield of shields) {
    const pixel = firstPixelMet(shield, piece, path);
    if (pixel === null) continue;
    bite(shield, pixel);
    return { x: shield.x + pixel.x, y: shield.y + pixel.y };
  }
  return null;
}

/** An invader rubs out whatever it covers. */
export function rubShields(shields: Shield[], box: Box): void {
  for (const shield of shields) {
    if (!boxesTouch(shield, box)) continue;
    const { top, bottom, bits } = coveredBy(shield, box);
    for (let y = top; y < bottom; y++) shield.rows[y] &= ~bits;
  }
}

export function isShielded(shields: readonly Shield[], box: Box): boolean {
  return shields.some((shield) => {
    if (!boxesTouch(shield, box)) return false;
    const { top, bottom, bits } = coveredBy(shield, box);
    return shield.rows.slice(top, bottom).some((row) => (row & bits) !== 0);
  });
}
