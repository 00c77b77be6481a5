import type { FieldId } from '../../rules/fields';
import type { BombKind, Power } from '../../rules/world';
import type { Pixels } from '../pixels';
import { mirrored } from '../pixels';

// prettier-ignore
export const CANNONS: Record<FieldId, Pixels> = {
  square: mirrored(13, [
    '......o',
    '.....-+',
    '.....-+',
    '.+...#+',
    '.+..+##',
    '.#.+#xx',
    '+#+#xxo',
    '#####xx',
    '-------',
    '.+#.+#.',
    '#kk#kk#',
    '.--.--.',
  ])[0],
  upright: mirrored(13, [
    '......#',
    '......#',
    '.#...##',
    '.#..##.',
    '#######',
    '#######',
    '#.#.#.#',
    '.######',
  ])[0],
};

// prettier-ignore
export const SAUCER = mirrored(16, [
  '......oo ......oo',
  '.....oko .....ook',
  '#..+++++ #..+++++',
  '++###### ++######',
  '-#x##x## -##x##x#',
  '..------ ..------',
  '....x..x .....x.x',
]);

// prettier-ignore
export const BOMBS: Record<BombKind, Pixels[]> = {
  aimed: mirrored(3, ['#. .#', '.# #.', '#. .#', '.# .#', '#o #o', '#o #o', '.o .o']),
  plain: mirrored(3, ['.# #.', '#. .#', '.# .#', '#+ #+', '+o +o', '+o +o', '.+ .+']),
  zigzag: [
    ['#..', '.#.', '..#', '.+.', '+..', '+o+', '.o.'],
    ['..#', '.#.', '#..', '.+.', '..+', '+o+', '.o.'],
  ],
};

// prettier-ignore
export const POWER_SIGNS: Record<Power, Pixels> = {
  spread: mirrored(7, ['o..o', 'o..o', '.o.o', '.o.o', '..oo', '...o', '...o'])[0],
  lance: mirrored(7, ['...o', '..oo', '.ooo', 'o..o', '...o', '...o', '..oo'])[0],
  coolant: ['....oo.', '...oo..', '..oo...', '.ooooo.', '...oo..', '..oo...', '.oo....'],
  barrier: mirrored(7, ['oooo', 'o...', 'o..o', 'o..o', '.o..', '..o.', '...o'])[0],
  nova: mirrored(7, ['o..o', '.o.o', '..oo', 'oooo', '..oo', '.o.o', 'o..o'])[0],
};

/** A power-up: its sign, set in a capsule. */
export function capsule(sign: Pixels): Pixels {
  const top = ['..+++++++++..', '.+#kkkkkkk#+.', '+#kkkkkkkkk#+'];
  const bottom = ['##kkkkkkkkk##', '.##kkkkkkk##.', '..#########..'];
  return [...top, ...sign.map((row) => `#kk${row.replaceAll('.', 'k')}kk#`), ...bottom];
}

// prettier-ignore
export const BURST = mirrored(15, [
  '........ .......# #......#',
  '........ ..#....+ ........',
  '.......# ...+.... ...#....',
  '....#..o ....o..o ........',
  '.....ooo ........ ........',
  '...#oooo .#+o.... #..#....',
  '.....ooo ........ ........',
  '....#..o ....o..o ........',
  '.......# ...+.... ...#....',
  '........ ..#....+ ........',
  '........ .......# #......#',
]);

export const WRECK: Pixels = [
  '.....#.......',
  '..#..#-...#..',
  '.-#.###-.-#..',
  '-####-k####-.',
  '#k-##k-#-k##-',
];

export const ALERT: Pixels = ['ooo', 'ooo', 'ooo', '.o.', '...', '.o.'];
