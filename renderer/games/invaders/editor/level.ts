// A level is one zone: a sky, perhaps a rule, and waves that are each painted on the same grid.
import * as z from 'zod';
import { schemaOf } from '#engine/content-checking';
import type { ValueOf } from '#engine/knobs';
import { count, drawn, group, knobsOf, oneOf, optional, table, toggle, words } from '#engine/knobs';
import { ENTRANCES } from '../content/entrances';
import { GIANTS } from '../content/giants';
import { INVADERS } from '../content/invaders';
import { PATROL } from '../content/patrol';
import { recordOf } from '../rules/lookups';
import { EMPTY_PLACE } from '../rules/problems';
import { SKIES } from '../rules/schema/looks';
import { wave as plan } from '../rules/schema/places';

export const MOST_WAVES = 12;
export const [COLUMNS, ROWS] = [21, 7];
export const FLIGHT_POINTS = 5;
export const NONE = 'none';
export const DRAWN = 'drawn';

export const FIELD = recordOf(PATROL.fields, 'open');
/** What hatches from others cannot be painted. */
export const PAINTABLE = INVADERS.filter(
  ({ id }) => !INVADERS.some(({ splits }) => splits?.breed === id),
);
export const RULED_ZONES = PATROL.zones.flatMap(({ rule, ...zone }) =>
  rule ? { ...zone, rule } : [],
);

/** What one notch of each of a wave's dials is worth. */
export const NOTCHES = { speed: 0.1, sink: 0.01, fire: 0.001 };

export const WAVE_SETTINGS = {
  name: words('Name', 24),
  entrance: oneOf('Entrance', [...ENTRANCES.map(({ id }) => id), DRAWN]),
  isMirrored: toggle('The right half flies it in the mirror'),
  motion: knobsOf(plan).motion,
  speed: count('Speed', 0, 15),
  sink: count('Sinking', 0, 10),
  fire: count('Bombs', 0, 15),
  shields: count('Shields', 0, 5),
};

export const LEVEL_SETTINGS = {
  sky: oneOf('Sky and music', SKIES),
  rule: oneOf('Rule', [NONE, ...RULED_ZONES.map(({ rule }) => rule.kind)]),
};

const LETTERS = new Set([EMPTY_PLACE, ...PAINTABLE.map(({ letter }) => letter)]);
const row = (): z.ZodType<string> =>
  z
    .string()
    .length(COLUMNS)
    .refine(
      (letters) => Array.from(letters).every((each) => LETTERS.has(each)),
      'No invader has that letter.',
    );

const wave = group('Wave', {
  ...WAVE_SETTINGS,
  rows: drawn('Places', () => z.array(row()).length(ROWS)),
  giant: optional(
    oneOf(
      'Giant',
      GIANTS.map(({ id }) => id),
    ),
  ),
  /** What a drawn entrance flies through. */
  flight: table(
    'Flight',
    group('Point', { x: count('Across', 0, FIELD.width), y: count('Down', 0, FIELD.height) }),
    0,
    FLIGHT_POINTS,
  ),
});
const level = group('Level', { ...LEVEL_SETTINGS, waves: table('Waves', wave, 1, MOST_WAVES) });

export type Wave = ValueOf<typeof wave>;
export type Level = ValueOf<typeof level>;
export const schema = schemaOf(level);

/** Puts a formation's rows at the top of the grid, in its middle. */
export function onGrid(rows: readonly string[]): string[] {
  return Array.from({ length: ROWS }, (_, at) => {
    const letters = rows.at(at) ?? '';
    const indent = Math.floor((COLUMNS - letters.length) / 2);
    return (EMPTY_PLACE.repeat(indent) + letters).padEnd(COLUMNS, EMPTY_PLACE);
  });
}

export const FIRST_WAVE: Wave = {
  name: 'Incoming',
  entrance: 'rain',
  isMirrored: true,
  motion: 'patrol',
  speed: 4,
  sink: 3,
  fire: 6,
  shields: 4,
  rows: onGrid(['jjjjjjj']),
  flight: [],
};

export const BLANK: Level = { sky: 'moon', rule: NONE, waves: [FIRST_WAVE] };
