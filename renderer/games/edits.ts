// Edits as plain functions, so that a level which ships with a game is made as a player's is.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { Shape, ValuesOf } from '#engine/knobs';
import { group } from '#engine/knobs';
import { pointBetween } from '#engine/vectors';
import type { Draft, Panel, Tool } from './editor';

export type Edit<Level> = Tool<Level>['apply'];
export type Step<Level> = (draft: Draft<Level>) => Draft<Level> | string;

const POINT_SPACING = 5;
const REACH = 10;

/** A press at x, y, and a drag through any more pairs that follow. */
export function drag<Level>(edit: Edit<Level>, ...places: number[]): Step<Level> {
  const points: Point[] = [{ x: places[0], y: places[1] }];
  for (let at = 2; at < places.length; at += 2) {
    const [from, to] = [points[points.length - 1], { x: places[at], y: places[at + 1] }];
    const steps = Math.ceil(distance(from, to) / POINT_SPACING);
    for (let step = 1; step <= steps; step++) points.push(pointBetween(from, to, step / steps));
  }
  return (draft) =>
    edit(draft, { from: points[0], to: points[points.length - 1], points, reach: REACH });
}

export function changed<Level>(draft: Draft<Level>, settings: Partial<Level>): Draft<Level> {
  return { ...draft, level: { ...draft.level, ...settings } };
}

/** A panel for those of a record's fields that have knobs. `set` is given only those. */
export function panel<Level, Knobs extends Shape>(
  title: string,
  knobs: Knobs,
  record: ValuesOf<Knobs>,
  set: (settings: ValuesOf<Knobs>) => Draft<Level>,
  choices?: Panel['choices'],
): Panel<Level> {
  const value = Object.fromEntries(Object.entries(record).filter(([key]) => key in knobs));
  return { title, knob: group(title, knobs), value, choices, set };
}

export function afterSteps<Level>(level: Level, steps: readonly Step<Level>[]): Level {
  let draft: Draft<Level> = { level, page: 0, selected: null };
  for (const step of steps) {
    const next = step(draft);
    if (typeof next === 'string') throw new Error(next);
    draft = next;
  }
  return draft.level;
}

/** For the verdict on a bot's try. */
export function timesInWords(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`;
}
