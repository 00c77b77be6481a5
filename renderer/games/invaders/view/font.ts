import type { Point } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { resized } from '#stage/sprite-making';
import type { Pixels } from './pixels';
import { phosphor, tint } from './pixels';

// prettier-ignore
const SHEETS: Record<string, Pixels> = {
  'ABCDEFGHIJKLMN': [
    '.###. ####. .#### ####. ##### ##### .#### #...# ##### ..### #...# #.... #...# #...#',
    '#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.## ##..#',
    '#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #.#.. #.... #.#.# #.#.#',
    '##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.# #..##',
    '#...# #...# #.... #...# #.... #.... #...# #...# ..#.. ....# #..#. #.... #...# #...#',
    '#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #...# #.... #...# #...#',
    '#...# ####. .#### ####. ##### #.... .#### #...# ##### .###. #...# ##### #...# #...#',
  ],
  'OPQRSTUVWXYZ+×': [
    '.###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# ##### ..... .....',
    '#...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....# ..#.. .....',
    '#...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. #...# ...#. ..#.. #...#',
    '#...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. .###. ..#.. ##### .#.#.',
    '#...# #.... #.#.# #..#. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#... ..#.. ..#..',
    '#...# #.... #..#. #...# ....# ..#.. #...# .#.#. ##.## #...# ..#.. #.... ..#.. .#.#.',
    '.###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### ..... #...#',
  ],
  '0123456789?∞.!-': [
    '.###. ..#.. ####. ####. #..#. ##### .###. ##### .###. .###. .###. ..... ..... ..#.. .....',
    '#...# .##.. ....# ....# #..#. #.... #.... ....# #...# #...# #...# ..... ..... ..#.. .....',
    '#..## ..#.. ....# ....# #..#. ####. #.... ...#. #...# #...# ....# ##.## ..... ..#.. .....',
    '#.#.# ..#.. .###. .###. #..#. ....# ####. ..#.. .###. .#### ..##. #.#.# ..... ..#.. .###.',
    '##..# ..#.. #.... ....# ##### ....# #...# ..#.. #...# ....# ..#.. ##.## ..... ..#.. .....',
    '#...# ..#.. #.... ....# ...#. ....# #...# ..#.. #...# ....# ..... ..... ..... ..... .....',
    '.###. .###. ##### ####. ...#. ####. .###. ..#.. .###. .###. ..#.. ..... ..#.. ..#.. .....',
  ],
};
export const LETTER_PITCH = 6;

interface Lettering {
  /** Written like `'0,200,255'`. */
  rgb: string;
  size?: number;
  /** Which part of the line stands at `x`: 0 its left, 0.5 its middle, 1 its right. */
  anchor?: number;
}

export function glyphOf(letter: string): Pixels | null {
  const sheet = Object.entries(SHEETS).find(([letters]) => letters.includes(letter));
  return sheet ? sheet[1].map((line) => line.split(' ')[sheet[0].indexOf(letter)]) : null;
}

const letterSprite = memoise((size: number) =>
  memoise((rgb: string) =>
    memoise((letter: string): Sprite | null => {
      const pixels = glyphOf(letter);
      if (pixels === null) return null;
      return resized(phosphor(pixels, tint(rgb), 0.55), size);
    }),
  ),
);

/** `y` is the top of the line. */
export function write(painter: Painter, text: string, { x, y }: Point, lettering: Lettering): void {
  const { rgb, size = 1, anchor = 0 } = lettering;
  const left = x - Math.round((text.length * LETTER_PITCH - 1) * size * anchor);
  Array.from(text.toUpperCase()).forEach((letter, index) => {
    const sprite = letterSprite(size)(rgb)(letter);
    if (sprite) painter.blit(sprite, left + (index * LETTER_PITCH + 2.5) * size, y + 3.5 * size);
  });
}
