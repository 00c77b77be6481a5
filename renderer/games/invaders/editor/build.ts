// From a level to the content of a run with one zone.
import type { Point } from '#engine/geometry';
import { nearest } from '#engine/geometry';
import { clamp } from '#engine/maths';
import type { Built } from '#games/levels';
import { BONUS_FORMATIONS } from '../content/bonus-rounds';
import { PITCH, wave as usualWave } from '../content/drafting';
import { PATROL } from '../content/patrol';
import type { Content, Entrance, Formation, WavePlan, Zone } from '../rules/content';
import { alongCurve } from '../rules/entrances';
import { filledCells, GIANT_CELL, giantOf, HEADROOM, MIDDLE_COLUMN, middleOfCell } from './grid';
import type { Level, Wave } from './level';
import { DRAWN, FIELD, NOTCHES, RULED_ZONES } from './level';

const ZONE_ID = 'level';
const GIANT_REACH = 170;
const OFF_FIELD = 24;
const FITTING_ROUNDS = 16;
const POINTS_PER_LIFE = 3000;

const idOf = (page: number): string => `wave-${page + 1}`;

/** As much is kept to one side of the middle as to the other, so that the wave stands where it was painted. */
export function extentOf(wave: Wave): { top: number; bottom: number; half: number } {
  const cells = [...filledCells(wave), ...(wave.giant ? [GIANT_CELL] : [])];
  const top = Math.min(GIANT_CELL.row, ...cells.map(({ row }) => row));
  return {
    top,
    bottom: Math.max(top, ...cells.map(({ row }) => row)),
    half: Math.max(0, ...cells.map(({ column }) => Math.abs(column - MIDDLE_COLUMN))),
  };
}

function formationOf(wave: Wave, page: number): Formation {
  const { top, bottom, half } = extentOf(wave);
  const giant = giantOf(wave);
  const rows = wave.rows.map((letters, row) =>
    giant && row === GIANT_CELL.row
      ? Array.from(letters).with(GIANT_CELL.column, giant.letter).join('')
      : letters,
  );
  return {
    id: idOf(page),
    name: giant?.name ?? wave.name,
    pitch: PITCH,
    entrance: wave.entrance === DRAWN ? idOf(page) : wave.entrance,
    rows: rows
      .slice(top, bottom + 1)
      .map((letters) => letters.slice(MIDDLE_COLUMN - half, MIDDLE_COLUMN + half + 1)),
  };
}

/** A giant only hovers: any other motion would pull its parts from its hull. */
function planOf(wave: Wave, page: number): WavePlan {
  return usualWave(idOf(page), {
    motion: wave.motion,
    speed: wave.speed * NOTCHES.speed,
    sink: wave.sink * NOTCHES.sink,
    fireChance: wave.fire * NOTCHES.fire,
    shields: wave.shields,
    startsLower: HEADROOM + extentOf(wave).top * PITCH,
    ...(wave.giant && { motion: 'hover', reach: GIANT_REACH, hurry: 0 }),
  });
}

/** A curve only bends towards its points. So each is pushed on by as much as the curve misses it, over and over. */
function pathThrough(flight: readonly Point[]): Entrance['path'] {
  const { width, height } = FIELD;
  const end = middleOfCell(GIANT_CELL);
  const { x, y } = flight.at(0) ?? end;
  const waysIn = [
    { x, y: -OFF_FIELD },
    { x: -OFF_FIELD, y },
    { x: width + OFF_FIELD, y },
  ];
  const start = nearest(waysIn, { x, y }) ?? waysIn[0];
  let bends = flight;
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const points = [start, ...bends, end];
    bends = bends.map((bend, at) => {
      const reached = alongCurve(points, (at + 1) / (points.length - 1));
      return {
        x: clamp(bend.x + flight[at].x - reached.x, -2 * width, 3 * width),
        y: clamp(bend.y + flight[at].y - reached.y, -height, 1.5 * height),
      };
    });
  }
  return [start, ...bends].map((point) => ({ x: point.x / width, y: point.y / height }));
}

function drawnEntrance({ entrance, flight, isMirrored }: Wave, page: number): Entrance[] {
  if (entrance !== DRAWN) return [];
  const mirror = isMirrored ? 'right half' : 'none';
  const timing = { order: 'one by one', flightTicks: 150, spreadTicks: 130 } as const;
  return [{ id: idOf(page), name: 'Drawn', path: pathThrough(flight), mirror, ...timing }];
}

export function zoneUnder(sky: Level['sky']): Zone {
  return PATROL.zones.find((zone) => zone.sky === sky) ?? PATROL.zones[0];
}

function zoneOf({ sky, rule, waves }: Level): Zone {
  const { name, song } = zoneUnder(sky);
  const ruled = RULED_ZONES.find((zone) => zone.rule.kind === rule);
  return {
    ...{ id: ZONE_ID, name, hint: 'Hold the line', stage: 1, field: FIELD.id, sky, song },
    ...(ruled && { hint: ruled.hint, rule: ruled.rule }),
    waves: waves.map(planOf),
  };
}

export function build(level: Level, firstPage = 0): Built<Content> {
  const formations = [...level.waves.map(formationOf), ...BONUS_FORMATIONS];
  // The victory shows the last giant in the list, lying where it fell.
  const giants = new Set(level.waves.toReversed().flatMap((wave) => giantOf(wave) ?? []));
  const content: Content = {
    ...PATROL,
    campaign: { ...PATROL.campaign, firstZone: ZONE_ID, firstWave: firstPage + 1 },
    route: PATROL.route && { ...PATROL.route, pointsPerLife: POINTS_PER_LIFE },
    zones: [zoneOf(level)],
    formations,
    entrances: [
      ...PATROL.entrances.filter(({ id }) => formations.some(({ entrance }) => entrance === id)),
      ...level.waves.flatMap(drawnEntrance),
    ],
    breeds: [...PATROL.breeds.filter(({ giant }) => !giant), ...[...giants].reverse()],
  };
  return { mode: 'patrol', content };
}
