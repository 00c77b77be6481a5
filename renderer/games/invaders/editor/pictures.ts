// The pictures on the editor's tools and choices.
import { TAU } from '#engine/trig';
import { paintArrow } from '#stage/editor-marks';
import { line, oval, slab, strokePath, strokeWith } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite, stamp } from '#stage/sprite-making';
import { PICTURE } from '#stage/view';
import { PATROL } from '../content/patrol';
import type { Breed } from '../rules/content';
import { recordOf } from '../rules/lookups';
import { CYAN, GOLD } from '../view/colours';
import { hullSprite } from '../view/giants';
import { phosphor, tint } from '../view/pixels';
import { SKY_PAINTERS } from '../view/skies/index';
import { portraitOf } from '../view/sprites';
import type { Level, Wave } from './level';
import { BLANK, FIELD, FIRST_WAVE, onGrid } from './level';
import { previewOf } from './preview';

const [INK, ACCENT] = [`rgb(${CYAN})`, `rgb(${GOLD})`];

export const breedPicture = memoise((breed: Breed): Sprite => {
  const { giant } = breed;
  if (!giant) return portraitOf(breed);
  return sprite(giant.span * 0.7, giant.span * 0.45, (context) => {
    stamp(context, hullSprite(giant), [0, 10]);
    stamp(context, portraitOf(breed), [0, 10]);
  });
});

export const skyPicture = memoise((sky: Level['sky']) =>
  sprite(PICTURE.height, PICTURE.height, (context) => {
    context.translate(-PICTURE.width / 2, -PICTURE.height / 2);
    SKY_PAINTERS[sky](context, PICTURE, PICTURE.height - 10);
  }),
);

export const entrancePicture = memoise((entrance: string) =>
  sprite(FIELD.width * 0.8, FIELD.height, (context) => {
    const { flights } = previewOf(BLANK, {
      ...FIRST_WAVE,
      entrance,
      rows: onGrid(['.', 'j.......j', '.j....j..']),
    });
    context.translate(-FIELD.width / 2, -FIELD.height * 0.42);
    for (const { points } of flights) line(context, INK, 9, points);
    for (const { points } of flights)
      oval(context, ACCENT, [points[points.length - 1].x, points[points.length - 1].y, 20]);
  }),
);

function arrow(context: Context, [x, y, toX, toY]: number[]): void {
  paintArrow(context, INK, 2.6, { x, y }, { x: toX, y: toY });
}

function circling(context: Context, x: number, radius: number): void {
  context.beginPath();
  context.arc(x, 0, radius, 0.5, TAU * 0.75);
  strokeWith(context, INK, 2.6);
  arrow(context, [x - 1, -radius, x + radius * 0.55, -radius]);
}

const wavy = (height: number): number[] =>
  Array.from({ length: 25 }, (_, at) => [at * 2 - 24, Math.sin((at * TAU) / 16) * height]).flat();

const MOTION_PAINTERS: Record<Wave['motion'], (context: Context) => void> = {
  patrol: (context) => [-24, 24].forEach((x) => arrow(context, [0, 0, x, 0])),
  weave: (context) => line(context, INK, 2.6, wavy(11)),
  shear: (context) =>
    [-1, 1].forEach((way) => arrow(context, [way * -20, way * 9, way * 20, way * 9])),
  breathe: (context) =>
    [-1, 1].forEach((x) => [-1, 1].forEach((y) => arrow(context, [x * 5, y * 4, x * 19, y * 16]))),
  wheel: (context) => circling(context, 0, 16),
  orbit: (context) => [-13, 13].forEach((x) => circling(context, x, 9)),
  hover: (context) => line(context, INK, 2.6, wavy(3)),
  ripple(context) {
    line(context, INK, 2.6, [-20, -14, 20, -14, 20, 0, -20, 0, -20, 14]);
    arrow(context, [-20, 14, 20, 14]);
  },
};

export const motionPicture = memoise((motion: Wave['motion']) =>
  sprite(60, 46, MOTION_PAINTERS[motion]),
);

/** Nine pixels square, side by side. */
// prettier-ignore
const RULE_SIGNS = [
  '...###... .....##.. ...#.#... ......... ....#.... ....#.... .....###. #...#...# ..#####.. ......x.x',
  '.##...##. .......#. ...o#o#.. .###.###. .#..#..#. ...###... ....###.. .#.....#. .#.....#. .....x.x.',
  '.#....##. #######.. ..o#o#... .###.###. ..#.#.#.. ....#.... ...###... ...xxx... #..###..# ....x.x.x',
  '#....#..# ......... ..#o#.... .#.#.#.#. ...###... ......... ..######. ..xxxxx.. #.#...#.# ..##.x.x.',
  '#...#...# ########. .#o#..... ......... ####o#### .x.....x. ....###.. #.xxxxx.# #.#.x.#.# .####.x..',
  '#..#....# ........# .o#...... ......x.. ...###... ..x...x.. ...###... ..xxxxx.. #.#..#..# ##o###...',
  '.##....#. #####..#. ....x.... xxxxxxxx. ..#.#.#.. ...x.x... ...##.... ...xxx... #..#...#. ######...',
  '.##...##. .....#... ...x.x... ......x.. .#..#..#. ....x.... ..##..... .#.....#. .#..###.. .####....',
  '...###... ...##.... ..x...x.. ......... ....#.... ######### ..#...... #...#...# ..#...... ..##.....',
];
const SIGNED: Level['rule'][] = [
  'none',
  'wind',
  'mirrors',
  'conveyor',
  'ice',
  'lowGravity',
  'storm',
  'sun',
  'well',
  'meteors',
];

export const rulePicture = memoise((rule: Level['rule']) =>
  phosphor(
    RULE_SIGNS.map((row) => row.split(' ')[SIGNED.indexOf(rule)]),
    tint(CYAN, GOLD),
    0.5,
  ),
);

export const FLIGHT_PICTURE = sprite(30, 30, (context) => {
  strokePath(context, INK, 1.6, 'M-13 -10 C10 -12 10 10 -2 10 C-14 10 -8 -6 6 -5');
  stamp(context, portraitOf(recordOf(PATROL.breeds, 'swift')), [8, -6, 0.75]);
});

export const MIRROR_PICTURE = sprite(32, 32, (context) => {
  const art = portraitOf(recordOf(PATROL.breeds, 'imp'));
  stamp(context, art, [-9, 0, 0.85]);
  slab(context, INK, [-0.75, -13, 1.5, 26]);
  context.globalAlpha = 0.5;
  stamp(context, art, [9, 0, 0.85]);
});
