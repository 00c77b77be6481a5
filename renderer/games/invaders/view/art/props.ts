import type { CannonArt, FamilySign, PowerSign } from '../../rules/schema/looks';
import type { BombKind } from '../../rules/world';
import type { Pixels } from '../pixels';
import { mirrored } from '../pixels';

// prettier-ignore
export const CANNONS: Record<CannonArt, Pixels> = {
  tank: mirrored(13, [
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
  turret: mirrored(13, [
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
export const SLIM_BOMBS: Partial<Record<BombKind, Pixels[]>> = {
  aimed: mirrored(3, ['#. .#', '.# #.', '#. .#', '.# .#', '#o #o', '#o #o', '.o .o']),
  plain: mirrored(3, ['.# #.', '#. .#', '.# .#', '#+ #+', '+o +o', '+o +o', '.+ .+']),
  zigzag: [
    ['#..', '.#.', '..#', '.+.', '+..', '+o+', '.o.'],
    ['..#', '.#.', '#..', '.+.', '..+', '+o+', '.o.'],
  ],
};

// prettier-ignore
export const POWER_SIGNS: Record<PowerSign, Pixels> = {
  spread: mirrored(7, ['o..o', 'o..o', '.o.o', '.o.o', '..oo', '...o', '...o'])[0],
  lance: mirrored(7, ['...o', '..oo', '.ooo', 'o..o', '...o', '...o', '..oo'])[0],
  bolt: ['....oo.', '...oo..', '..oo...', '.ooooo.', '...oo..', '..oo...', '.oo....'],
  burst: mirrored(7, ['..oo', '.o..', 'o...', 'o..o', 'o...', '.o..', '..oo'])[0],
  seeker: ['...oooo', '.....oo', '....o.o', '...o..o', '..o....', '..o....', '..o....'],
  flame: ['...o...', '..oo...', '..ooo.o', 'o.ooooo', 'ooo.ooo', 'oo...oo', '.oo.oo.'],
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

/** Each is larger than the box that hurts. */
// prettier-ignore
export const BOMBS: Record<BombKind, Pixels[]> = {
  aimed: mirrored(7, ['#..# ...#', '.#.# #..#', '..## .#.#', '#.#+ ..#+', '##+o #.+o', '.#+o ##+o', '.#+o .#+o', '..+o ..+o', '..#o ..#o', '...o ...o', '...+ ...+']),
  plain: mirrored(5, ['..- .-.', '.-. ..-', '..# .#.', '.## ..#', '.#+ .#+', '#+o #+o', '#oo #oo', '#oo #oo', '#+o #+o', '.#+ .#+']),
  zigzag: mirrored(7, ['...- ...#', '...# ...#', '..#+ ...+', '.#+o ..#o', '#+oo .#+o', '#+oo .#+o', '.#+o ..#o', '..#+ ...+', '...# ...#']),
  shell: mirrored(9, ['....# .....', '.#.## ...##', '..#++ .##++', '.#+kk .#+oo', '##+ko .#+oo', '.#+kk .#+oo', '..#++ .##++', '.#.## ...##', '....# .....']),
  ember: mirrored(7, ['..#. ...#', '.#.# #..#', '.### .#.#', '##+# .##+', '#++o ##+o', '#+oo #+oo', '#+oo #+oo', '#+oo #+oo', '.#+o .#+o', '..## ..##']),
  seeker: mirrored(9, ['#.... .....', '##.## #..##', '.##++ ###++', '.#+oo .#+oo', '.#ook .#ook', '.#ook .#ook', '.#+oo .#+oo', '..#++ ..#++', '...## ...##']),
  meteor: mirrored(15, [
    '...#...+ .#...#..', '.#..#.+# ...#..++', '..#++### ..#++#+#', '.#+#nnnn .++#nnnn', '#+#nmmnn #+#nmmnn', '+#nmmnnn +#nmmnnn', '+nnmnnkk +nnmnnkk',
    '+nnnnnkn +nnnnnkn', '+nkknnnn +nkknnnn', '+nknnnmn +nknnnmn', '++nnnnnn ++nnnnnn', '.o+nnnkn .o+nnnkn', '..oo+nnn ..oo+nnn', '....oooo ....oooo',
  ]),
};

// prettier-ignore
export const FAMILY_SIGNS: Record<FamilySign, Pixels> = {
  ring: mirrored(7, ['..++', '.+##', '+#..', '##..', '##..', '.###', '..##'])[0],
  triangle: mirrored(7, ['++++', '####', '.###', '.###', '..##', '..##', '...#'])[0],
  square: mirrored(7, ['++++', '####', '####', '####', '####', '####', '####'])[0],
  star: mirrored(7, ['...+', '...+', '..+#', '++#o', '..##', '...#', '...#'])[0],
};

export const PADLOCK = mirrored(9, [
  '...mm',
  '..m..',
  '..m..',
  '.++++',
  '.####',
  '.###k',
  '.###k',
  '.####',
  '.----',
])[0];
export const CHEVRON = mirrored(7, ['...o', '..o#', '.o#.', 'o#..'])[0];
export const FLAME = mirrored(7, [
  '...# .#..',
  '.#.# ..#.',
  '.##+ ..##',
  '#.#+ .##+',
  '##+o ##++',
  '#+oo #+oo',
  '#+oo #+oo',
]);
