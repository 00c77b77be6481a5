// Zombies from above, facing right, drawn for a radius of 14. Each look has its own silhouette.
import { line, oval } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { inked } from '../inking';

export interface Pose {
  skin: string;
  /** From -1 to 1 with the stride. */
  swing: number;
  outfit: number;
}

export interface Figure {
  /** Where its eyes are, ahead of its middle. */
  eyesX: number;
  /** The oval that holds it, along and across. */
  size: readonly [number, number];
  /** Spots that shine in the colour of its eyes, as x, y and radius. */
  spots?: readonly (readonly number[])[];
  paint(context: Context, pose: Pose): void;
}

export const SHADE = 'rgba(0,0,20,.25)';
export const SHEEN = 'rgba(255,255,255,.25)';

export function bothSides(paint: (side: number) => void): void {
  paint(-1);
  paint(1);
}

export function paintHand(context: Context, skin: string, x: number, y: number): void {
  for (const spread of [-2.2, 0, 2.2])
    line(context, skin, 1.3, [x, y, x + 4, y + spread], inked(0.5));
  oval(context, skin, [x, y, 2.6]);
}

/** Two arms held out ahead, from shoulders `wide` apart. */
export function paintArms(
  context: Context,
  { skin, swing }: Pose,
  wide: number,
  reach: number,
  thickness = 4,
): void {
  bothSides((side) => {
    const x = reach + side * swing * 2.5;
    line(
      context,
      skin,
      thickness,
      [0, side * wide, x / 2, side * (wide + 1), x, side * wide * 0.75],
      inked(1),
    );
    paintHand(context, skin, x, side * wide * 0.75);
  });
}

export function paintFeet(context: Context, colour: string, swing: number): void {
  bothSides((side) =>
    line(
      context,
      colour,
      5.5,
      [-6 - side * swing * 6, side * 5.5, -side * swing * 6, side * 5.5],
      inked(1),
    ),
  );
}
