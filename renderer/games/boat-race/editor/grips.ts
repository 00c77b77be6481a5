// What can be taken hold of on the chart. The editor's coordinates are the chart's units.
import type { Point } from '#engine/geometry';
import { distanceToSegment } from '#engine/geometry';
import { wrap } from '#engine/maths';
import { PI } from '#engine/trig';
import { angleTo, pointAlong } from '#engine/vectors';
import { charted, metresAt } from '../rules/chart';
import type { Hazard, Metres } from '../rules/knobs/course';
import { fromCompass } from '../rules/weather';
import type { Level } from './level';

/** From a stream's middle to the tip of its arrow. */
export const STREAM_ARROW = 170;
const GRIP_RADIUS = 26;

export type Sort = 'gate' | 'stream' | 'hazard' | 'shortcut';

export interface Grip {
  sort: Sort;
  index: number;
  /** A point, or with `to` a line. */
  at: Point;
  to?: Point;
  moved(by: Point): Level;
}

export function nameOf({ sort, index }: Pick<Grip, 'sort' | 'index'>): string {
  return `${sort} ${index}`;
}

/** On the compass, to the nearest five degrees. */
export function bearingFrom(from: Point, to: Point): number {
  return wrap(Math.round(((angleTo(from, to) * 180) / PI + 90) / 5) * 5, 360);
}

function shifted([east, south]: readonly number[], by: Point): Metres {
  const { x, y } = charted(east, south);
  return metresAt({ x: x + by.x, y: y + by.y });
}

export function placesOf(hazard: Hazard): Metres[] {
  if ('at' in hazard) return [hazard.at];
  return 'ends' in hazard ? hazard.ends : 'route' in hazard ? hazard.route : [];
}

export function withPlaces(hazard: Hazard, places: Metres[]): Hazard {
  if ('at' in hazard) return { ...hazard, at: places[0] };
  if ('ends' in hazard) return { ...hazard, ends: [places[0], places[places.length - 1]] };
  return 'route' in hazard ? { ...hazard, route: places } : hazard;
}

/** Each of its places moves by itself, and the lines between them move it whole. */
function hazardGrips(level: Level, hazard: Hazard, index: number): Grip[] {
  const places = placesOf(hazard);
  const to = (moved: Metres[]): Level => ({
    ...level,
    hazards: level.hazards.with(index, withPlaces(hazard, moved)),
  });
  return places.flatMap((place, at): Grip[] => {
    const grip = { sort: 'hazard' as const, index, at: charted(...place) };
    const next = charted(...places[(at + 1) % places.length]);
    return [
      { ...grip, moved: (by) => to(places.with(at, shifted(place, by))) },
      { ...grip, to: next, moved: (by) => to(places.map((each) => shifted(each, by))) },
    ];
  });
}

/** Its tip turns it, and its shaft moves it. */
function streamGrips(level: Level, stream: Level['streams'][number], index: number): Grip[] {
  const [east, south, degrees] = stream;
  const middle = charted(east, south);
  const [tail, tip] = [-1, 1].map((way) =>
    pointAlong(middle, fromCompass(degrees), way * STREAM_ARROW),
  );
  const to = (moved: typeof stream): Level => ({
    ...level,
    streams: level.streams.with(index, moved),
  });
  return [
    {
      sort: 'stream',
      index,
      at: tip,
      moved: ({ x, y }) => to([east, south, bearingFrom(middle, { x: tip.x + x, y: tip.y + y })]),
    },
    {
      sort: 'stream',
      index,
      at: tail,
      to: tip,
      moved: (by) => to([...shifted(stream, by), degrees]),
    },
  ];
}

export function gripsOf(level: Level): Grip[] {
  const { gates, streams, hazards, shortcut } = level;
  const grips = gates.map((gate, index): Grip => ({
    sort: 'gate',
    index,
    at: charted(...gate),
    moved: (by) => ({ ...level, gates: gates.with(index, shifted(gate, by)) }),
  }));
  if (shortcut) {
    const moved = (by: Point): Level => ({
      ...level,
      shortcut: { ...shortcut, at: shifted(shortcut.at, by) },
    });
    grips.push({ sort: 'shortcut', index: 0, at: charted(...shortcut.at), moved });
  }
  return [
    ...grips,
    ...streams.flatMap((stream, index) => streamGrips(level, stream, index)),
    ...hazards.flatMap((hazard, index) => hazardGrips(level, hazard, index)),
  ];
}

/** The nearest within reach. Any point comes before any line. */
export function gripAt(grips: readonly Grip[], point: Point, reach: number): Grip | undefined {
  const gapTo = ({ at, to }: Grip): number => distanceToSegment(at, to ?? at, point);
  return grips
    .filter((grip) => gapTo(grip) < reach + GRIP_RADIUS)
    .sort((a, b) => Number('to' in a) - Number('to' in b) || gapTo(a) - gapTo(b))
    .at(0);
}
