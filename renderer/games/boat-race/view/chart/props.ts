// The things that stand on the chart, each baked once and stamped into the tiles.
import { fillPath, oval } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { Landmark } from '../../rules/landmarks';
import { LANDMARK_SIZES } from '../../rules/landmarks';
import { CHURCH, house, LANDMARK_MODELS, LIGHTHOUSE } from '../models/harbor';
import type { Model } from '../models/model';
import { fromAbove, paintModel, paintShadow } from '../models/model';
import { lit, SHADOW } from '../palette';

export function modelSprite(model: Model, heading: number, width: number, height = width): Sprite {
  return sprite(width, height, (context) => {
    paintShadow(context, model, fromAbove(heading));
    paintModel(context, model, fromAbove(heading));
  });
}

/** From deep shade to full sun. */
const NEEDLES = ['#17473f', '#1c5844', '#256c48', '#35824c', '#4f9a50'];

function paintSpruce(context: Context, colour: string, size: number): void {
  context.scale(size, size);
  fillPath(context, 'rgba(8,34,40,0.3)', 'M-6 12 L12 17 L5 8 Z');
  for (const [foot, half, tip] of [
    [12, 8.5, -1],
    [5.5, 6.6, -7],
    [-1, 4.6, -14],
  ]) {
    fillPath(
      context,
      lit(colour, -0.3),
      `M0 ${tip} L${half} ${foot} Q0 ${foot + 3} ${-half} ${foot} Z`,
    );
    fillPath(context, lit(colour, 0.07), `M0 ${tip} L1.2 ${foot + 1} L${-half} ${foot} Z`);
  }
}

/** By tone, then by size. */
export const SPRUCES = NEEDLES.map((colour) =>
  [0.8, 1, 1.2].map((size) =>
    sprite(26 * size, 36 * size, (context) => paintSpruce(context, colour, size)),
  ),
);

export const MOSS = sprite(28, 28, (context) => oval(context, '#2c6040', [0, 0, 14]));

function meadow(flowers: readonly string[]): Sprite {
  return sprite(28, 28, (context) => {
    oval(context, '#8fc060', [0, 0, 14]);
    flowers.forEach((colour, index) =>
      oval(context, colour, [index * 3 - 7, (index % 2) * 3 - 8, 1.1, 2]),
    );
  });
}

export const GRASS = meadow(['#a6cf6e', '#7fb358']);
export const LUPINES = meadow(['#9a6fe0', '#f08ac0', '#7a7fe8']);

export const MAPLES = ['#6fae4a', '#8dbf4e', '#5b9f4a', '#e0a23a'].map((colour) =>
  sprite(28, 32, (context) => {
    oval(context, SHADOW, [4, 10, 9, 5]);
    oval(context, lit(colour, -0.3), [0, 2, 9, 8.5]);
    for (const [x, y] of [
      [-4, 0],
      [2, -3],
      [1, 2],
    ])
      oval(context, colour, [x, y, 5]);
    oval(context, lit(colour, 0.25), [-2.5, -3, 3.6]);
  }),
);

const PAINTS = [
  ['#fbf7ec', '#6f8199'],
  ['#f5d76e', '#b0654a'],
  ['#c8503c', '#69748a'],
  ['#a9c8dc', '#4f6f9c'],
  ['#fbf7ec', '#c8503c'],
  ['#c9bba4', '#3f7a66'],
];

export const HOUSES = PAINTS.flatMap(([walls, roof]) => [
  modelSprite(house(27, 15, 12, walls, roof), 0.14, 52),
  modelSprite(house(21, 17, 14, walls, roof), 1.71, 52),
]);
export const CHURCH_SPRITE = modelSprite(CHURCH, 0.14, 64, 90);
export const LIGHTHOUSE_SPRITE = modelSprite(LIGHTHOUSE, 0.3, 110, 130);

const SEALS = sprite(64, 44, (context) => {
  for (const [x, y] of [
    [-10, -7],
    [9, 1],
  ]) {
    oval(context, SHADOW, [x + 1, y + 3, 10, 3.5]);
    fillPath(
      context,
      '#66707e',
      `M${x - 12} ${y - 3} l4 3 q6 -7 13 -3 q1 -5 5 -3 q3 2 0 4 q0 6 -9 6 q-7 0 -13 -2 z`,
    );
    oval(context, '#9aa4b0', [x - 1, y - 1.5, 4, 1.3]);
    oval(context, '#151a22', [x + 9, y - 4.6, 0.6]);
  }
});

export const landmarkSprite = memoise(({ kind, heading }: Landmark): Sprite | null => {
  const model = LANDMARK_MODELS[kind];
  if (!model) return kind === 'ledge' ? SEALS : null;
  const [length] = LANDMARK_SIZES[kind];
  return modelSprite(model, heading, length * 2 + 50, Math.min(length * 2 + 50, 270));
});
