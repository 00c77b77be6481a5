// A sector's boss: a core on a fixed path, with parts that can be broken off, and phases.
import { moveBy, place } from '#engine/body';
import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { cos, sin, TAU } from '#engine/trig';
import type { Emit } from './events';
import { fireGun, isDueToFire } from './guns';
import { bossToughness } from './pace';
import type { BossRecord, PartRecord } from './schema/bosses';
import type { Gun } from './schema/enemies';
import { clearShots } from './shots';
import { discAt, isInFullView } from './space';
import type { Boss, GunState, Part, World } from './world';
import { FIELD } from './world';

/** It can neither hurt nor be hurt until it has come down. */
const ARRIVAL_TICKS = 150;
const ARRIVAL_DROP = 620;
const FIRST_SHOT_TICKS = 50;
/** Its guns begin this far apart, so that they take turns. */
const STAGGER_TICKS = 37;
/** Once its patience is gone, its guns gain their whole rate again this often, up to a limit. */
const FURY_TICKS = 1200;
const MOST_FURY = 3;

export function summonBoss(world: World, kind: number, emit: Emit): void {
  const record = world.content.bosses[kind];
  const foe = ({
    radius,
    health,
  }: PartRecord | BossRecord): Omit<Part, 'sort' | keyof GunState> => {
    const fullHealth = Math.round(health * bossToughness(world));
    const whole = { health: fullHealth, fullHealth, chilledUntil: 0, gone: false };
    return {
      ...discAt({ x: FIELD.width / 2, y: -ARRIVAL_DROP }, radius),
      ...whole,
      serial: ++world.serials,
    };
  };
  world.boss = {
    ...foe(record),
    sort: 'boss',
    kind,
    phase: 0,
    ticks: 0,
    pathTicks: 0,
    heldUntil: 0,
    parts: record.parts.map((part, turn) => ({ ...foe(part), ...loaded(turn), sort: 'part' })),
    guns: record.phases[0].guns.map((_, turn) => loaded(turn)),
  };
  emit({ type: 'bossArrived', boss: record.id });
}

function loaded(turn: number): GunState {
  return { reloadTicks: FIRST_SHOT_TICKS + turn * STAGGER_TICKS, roundsFired: 0 };
}

export function hasArrived(boss: Boss): boolean {
  return boss.ticks >= ARRIVAL_TICKS;
}

export function isGuarded(boss: Boss): boolean {
  return boss.parts.some(({ gone }) => !gone);
}

/** How many times faster than at first it fires. It grows, so that no fight can be drawn out. */
export function furyOf({ ticks }: Boss, { patienceTicks }: BossRecord): number {
  return clamp(1 + (ticks - patienceTicks) / FURY_TICKS, 1, MOST_FURY);
}

/** A figure of eight: up and down twice for each swing across. */
export function pathAt({ path }: BossRecord, ticks: number): Point {
  const radians = (ticks * TAU) / path.lapTicks;
  return {
    x: FIELD.width / 2 + sin(radians) * path.across,
    y: path.y + sin(radians * 2) * path.down,
  };
}

function placeOfPart(record: BossRecord, { x, y, lagTicks }: PartRecord, ticks: number): Point {
  const centre = pathAt(record, ticks - lagTicks);
  const [along, across] = [cos(ticks * record.spinRadians), sin(ticks * record.spinRadians)];
  return { x: centre.x + x * along - y * across, y: centre.y + x * across + y * along };
}

export function moveBoss(world: World, emit: Emit): void {
  const { boss } = world;
  if (boss === null) return;
  const record = world.content.bosses[boss.kind];
  const toCome = Math.max(0, 1 - ++boss.ticks / ARRIVAL_TICKS);
  const goTo = (body: Boss | Part, { x, y }: Point): void => {
    const height = y - toCome * toCome * toCome * ARRIVAL_DROP;
    if (boss.ticks === 1) place(body, x, height);
    else moveBy(body, x - body.x, height - body.y);
  };
  if (hasArrived(boss) && boss.heldUntil <= world.tick)
    boss.pathTicks += record.phases[boss.phase].pace;
  goTo(boss, pathAt(record, boss.pathTicks));
  boss.parts.forEach((part, at) =>
    goTo(part, placeOfPart(record, record.parts[at], boss.pathTicks)),
  );
  if (!hasArrived(boss)) return;
  advancePhase(world, boss, record, emit);
  workGuns(world, boss, record, emit);
}

function advancePhase(world: World, boss: Boss, { id, phases }: BossRecord, emit: Emit): void {
  const next = boss.phase + 1;
  if (next >= phases.length || boss.health > boss.fullHealth * (1 - next / phases.length)) return;
  boss.phase = next;
  boss.guns = phases[next].guns.map((_, turn) => loaded(turn));
  const broken = boss.parts.filter(({ gone }) => gone).slice(0, phases[next].regrows);
  broken.forEach((part, turn) => {
    Object.assign(part, loaded(turn + 1), { gone: false, health: part.fullHealth / 2 });
  });
  // A part must not grow back on top of a ship.
  for (const ship of world.ships) ship.graceTicks = Math.max(ship.graceTicks, FIRST_SHOT_TICKS);
  clearShots(world);
  emit({ type: 'bossEnraged', x: boss.x, y: boss.y, boss: id, phase: next });
}

function workGuns(world: World, boss: Boss, record: BossRecord, emit: Emit): void {
  const time = furyOf(boss, record);
  const work = (body: Boss | Part, state: GunState, gun: Gun | undefined): void => {
    if (!gun || body.gone || !isInFullView({ x: body.x, y: body.y, radius: 0 })) return;
    if (!isDueToFire(world, state, gun, time)) return;
    fireGun(world, { body, holder: boss, cause: record.id }, gun, state.roundsFired, emit);
  };
  boss.parts.forEach((part, at) => work(part, part, record.parts[at].gun));
  boss.guns.forEach((state, at) => work(boss, state, record.phases[boss.phase].guns[at]));
}
