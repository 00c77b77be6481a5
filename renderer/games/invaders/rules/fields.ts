import type { Size } from '#engine/geometry';

export const FIELD_IDS = ['square', 'upright'] as const;
export type FieldId = (typeof FIELD_IDS)[number];

/** A playfield, and the heights at which things happen on it. One unit is one pixel of the art. */
export interface Field extends Size {
  /** How near to a side the cannon and the march may come. */
  margin: number;
  /** Shots burst here. */
  ceiling: number;
  saucerTop: number;
  /** The middle of a formation's top row. */
  firstRow: number;
  shieldTop: number;
  cannonTop: number;
  cannon: Size;
  ground: number;
}

export const FIELDS: Record<FieldId, Field> = {
  square: {
    width: 300,
    height: 300,
    margin: 4,
    ceiling: 2,
    saucerTop: 9,
    firstRow: 30,
    shieldTop: 236,
    cannonTop: 270,
    cannon: { width: 13, height: 12 },
    ground: 284,
  },
  upright: {
    width: 224,
    height: 256,
    margin: 10,
    ceiling: 30,
    saucerTop: 40,
    firstRow: 68,
    shieldTop: 192,
    cannonTop: 216,
    cannon: { width: 13, height: 8 },
    ground: 239,
  },
};
