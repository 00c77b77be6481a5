// What each tool does to a level.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { clamp } from '#engine/maths';
import type { Draft, Stroke } from '#games/editor';
import type { Edit } from '#games/edits';
import { changed } from '#games/edits';
import { ARCADE } from '../content/modes';
import { ELBOW_ROOM } from '../rules/formations';
import type { EnemyRecord } from '../rules/schema/enemies';
import { byId, placeOf } from '../rules/schema/index';
import type { Level, Squad, Thing, Wave } from './level';
import { enemiesIn, LARGEST_SQUAD, MOST_ENEMIES, MOST_THINGS, NONE, WAVE_TICKS } from './level';
import { anchorOf, bodiesOf, edgeAt, isNear, LAIR, placeAt, thingAt } from './sheet';

export const BOSS = 'boss';
/** A squad from a side begins about a third of the way down it. */
const SIDE_PLACE = 320;
/** A tap lays a squad that is worth this many plain enemies. */
const USUAL_HEFT = 6;
const SWARM_HEFT = 0.4;
const SHORTEST_DRAG = 30;
const ROCK_GAP = 12;

export function waveOf({ level, page }: Draft<Level>): Wave {
  return level.waves[page];
}

export function changeWave(draft: Draft<Level>, settings: Partial<Wave>): Draft<Level> {
  const waves = draft.level.waves.with(draft.page, { ...waveOf(draft), ...settings });
  return changed(draft, { waves });
}

export function selectedThing(draft: Draft<Level>): Thing | undefined {
  return waveOf(draft).things.find((_, at) => String(at) === draft.selected);
}

export function changeSelected(draft: Draft<Level>, settings: Partial<Thing>): Draft<Level> {
  const things = waveOf(draft).things.map((thing, at) =>
    String(at) === draft.selected ? ({ ...thing, ...settings } as Thing) : thing,
  );
  return changeWave(draft, { things });
}

function add(draft: Draft<Level>, thing: Thing): Draft<Level> | string {
  const things = [...waveOf(draft).things, thing];
  if (things.length > MOST_THINGS) return `A wave holds ${MOST_THINGS} things at most.`;
  if (enemiesIn(things) > MOST_ENEMIES) return `A wave holds ${MOST_ENEMIES} enemies at most.`;
  return { ...changeWave(draft, { things }), selected: String(things.length - 1) };
}

export function showsBoss({ level, page }: Draft<Level>): boolean {
  return level.boss !== NONE && page === level.waves.length - 1;
}

function placeFor(thing: Thing, point: Point): Partial<Thing> {
  if (thing.kind !== 'squad') return placeAt(point);
  const edge = edgeAt(point);
  if (edge === 'top') return { ...placeAt(point), edge };
  return { ...placeAt(point), edge, across: thing.edge === 'top' ? SIDE_PLACE : thing.across };
}

export const move: Edit<Level> = (draft, { from, to, reach }) => {
  const { things } = waveOf(draft);
  const at = thingAt(things, from, reach);
  if (at < 0)
    return { ...draft, selected: showsBoss(draft) && isNear([LAIR], from, 0) ? BOSS : null };
  const held = { ...draft, selected: String(at) };
  if (distance(from, to) < reach / 2) return held;
  const { x, y } = anchorOf(things[at]);
  const point = { x: x + to.x - from.x, y: edgeAt(to) === 'top' ? y + to.y - from.y : to.y };
  // A wide squad may be held by its wing, and only the pointer decides whether it is on a rail.
  if (edgeAt(to) === 'top') point.y = placeAt(point).across;
  return changeSelected(held, placeFor(things[at], point));
};

/** Whatever tool is in hand, a press on a thing takes hold of it. */
function unlessHolding(edit: Edit<Level>): Edit<Level> {
  return (draft, stroke) =>
    (thingAt(waveOf(draft).things, stroke.from, 0) < 0 ? edit : move)(draft, stroke);
}

type Formation = Pick<Squad, 'shape' | 'size'> & { front: Point };

/** Across the field makes a line, along it a column, and slantwise a V. */
function formationOf(
  { heft, radius }: EnemyRecord,
  { from, to }: Pick<Stroke, 'from' | 'to'>,
): Formation {
  const [long, wide] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const spacing = radius * 2 + ELBOW_ROOM;
  const front = { x: Math.min(from.x, to.x), y: from.y };
  const usual = Math.round(USUAL_HEFT / heft);
  if (heft < SWARM_HEFT) return { shape: 'cloud', size: usual + distance(from, to) / 4, front };
  if (distance(from, to) < SHORTEST_DRAG) return { shape: 'vee', size: (usual - 1) | 1, front };
  if (long > 2.5 * wide) return { shape: 'column', size: 1 + long / (spacing * 0.75), front };
  if (wide > 2.5 * long)
    return {
      shape: 'line',
      size: 1 + wide / spacing,
      front: { x: from.x, y: (from.y + to.y) / 2 },
    };
  return { shape: 'vee', size: 1 + 2 * Math.round(wide / spacing), front };
}

export function squadFor(enemy: string, stroke: Pick<Stroke, 'from' | 'to'>): Squad {
  const { shape, size, front } = formationOf(byId(ARCADE.enemies, enemy), stroke);
  const edge = edgeAt(stroke.from);
  return {
    kind: 'squad',
    ...placeAt(front),
    ...(edge !== 'top' && { across: SIDE_PLACE }),
    ...{ enemy, shape, edge, size: clamp(Math.round(size), 1, LARGEST_SQUAD) },
  };
}

export function laySquad(enemy: string): Edit<Level> {
  return unlessHolding((draft, stroke) => add(draft, squadFor(enemy, stroke)));
}

/** A drag lays a chain of them, and leaves out any that would lie on another. */
export function layRocks(size: number): Edit<Level> {
  const { radius } = ARCADE.asteroids.sizes[size - 1];
  return unlessHolding((draft, { points }) => {
    let laid = draft;
    for (const point of points) {
      const rock: Thing = { kind: 'rock', ...placeAt(point), size };
      const others = waveOf(laid).things.filter(({ kind }) => kind === 'rock');
      if (isNear(others.flatMap(bodiesOf), anchorOf(rock), radius + ROCK_GAP)) continue;
      const next = add(laid, rock);
      if (typeof next === 'string') return laid === draft ? next : laid;
      laid = { ...next, selected: null };
    }
    return laid;
  });
}

export const layPickup = unlessHolding((draft, { to }) =>
  add(draft, { kind: 'pickup', ...placeAt(to), pickup: ARCADE.pickups.kinds[0].id }),
);

export const layHunter = unlessHolding((draft, { to }) =>
  add(draft, { kind: 'hunter', ...placeAt(to) }),
);

/** It turns to the last wave, where the boss waits. Each further press brings the next boss. */
export const callBoss: Edit<Level> = (draft) => {
  const { boss, sector, waves } = draft.level;
  const shown = { ...draft, page: waves.length - 1, selected: BOSS };
  if (boss !== NONE && !showsBoss(draft)) return shown;
  const next = ARCADE.bosses[(placeOf(ARCADE.bosses, boss) + 1) % ARCADE.bosses.length].id;
  const native = byId(ARCADE.sectors, sector).boss;
  return changed(shown, { boss: boss === NONE && native ? native : next });
};

export const erase: Edit<Level> = (draft, { from, points, reach }) => {
  const { things } = waveOf(draft);
  const kept = things.filter((thing) => {
    const bodies = bodiesOf(thing);
    return !points.some((point) => isNear(bodies, point, reach / 2));
  });
  if (kept.length < things.length)
    return { ...changeWave(draft, { things: kept }), selected: null };
  const isOnBoss = showsBoss(draft) && from.x > WAVE_TICKS && isNear([LAIR], from, 0);
  return isOnBoss ? { ...changed(draft, { boss: NONE }), selected: null } : draft;
};
