// Turns a wave's record and its formation's letters into invaders.
import type { Point } from '#engine/geometry';
import { pick } from '#engine/random';
import type { Zone } from './content';
import { scheduleEntrance } from './entrances';
import { addInvader } from './invaders';
import { branchOf, formationOf, placeOf, planOf, zoneOf } from './lookups';
import { buildShields } from './shields';
import { forgetLines } from './streaks';
import type { March, Wave, World } from './world';

/** However late the wave, bombs and divers stay slow enough to see. */
const MAX_LATE_PACE = 2;
/** The room that a formation leaves for its outermost invaders. */
const PLACE_WIDTH = 15;

export function blankWave(): Wave {
  return {
    number: 0,
    numberInZone: 0,
    plan: 0,
    formation: 0,
    ticks: 0,
    size: 0,
    rowSizes: [],
    columnSizes: [],
    shotsFired: 0,
    isFlawless: true,
    lateness: 1,
    pace: 1,
    fury: 1,
    restTicks: 0,
  };
}

export function freshMarch(): March {
  const centre = { x: 0, y: 0 };
  return {
    direction: 1,
    offset: 0,
    reach: 0,
    centre,
    lastId: -1,
    isDropping: false,
    haltTicks: 0,
    haste: 1,
  };
}

/** In a zone that never ends, the later waves repeat, and each is harder than the one before. */
function repeatedPlan(
  { waves, repeats }: Zone,
  number: number,
): { plan: number; pressure: number } {
  const beyond = number - waves.length;
  if (beyond <= 0 || !repeats) return { plan: number - 1, pressure: 1 };
  const first = Math.min(repeats.from, waves.length) - 1;
  return {
    plan: first + ((beyond - 1) % (waves.length - first)),
    pressure: 1 + repeats.growth * beyond,
  };
}

export function beginWave(world: World, number: number, numberInZone: number): void {
  const [zone, branch] = [zoneOf(world), branchOf(world)];
  const level = world.content.difficulties[world.difficulty];
  const { plan, pressure } = repeatedPlan(zone, numberInZone);
  const lateness = Math.sqrt(pressure);
  const pace = level.pace * Math.min(MAX_LATE_PACE, lateness) * (branch?.pace ?? 1);
  const staged = 1 + level.furyPerStage * (zone.stage - 1);
  const fury = level.fury * pressure * staged * (branch?.fury ?? 1);
  // Not by spreading, which gives each wave a new hidden shape and so slows all that reads it.
  world.wave = Object.assign(blankWave(), { number, numberInZone, plan, lateness, pace, fury });
  // A partner who has run out of lives comes back for each new wave.
  for (const cannon of world.cannons) cannon.lives = Math.max(1, cannon.lives);
  callFormation(world);
}

/** Brings on one of the present plan's formations, with its shields. */
export function callFormation(world: World): void {
  const { content, field, random, wave } = world;
  const { formations, shields } = planOf(world);
  const id = formations.length === 1 ? formations[0] : pick(random, formations);
  wave.formation = placeOf(content.formations, id);
  world.march = freshMarch();
  world.invaders = [];
  world.shields = buildShields(field, shields);
  for (const cannon of world.cannons) forgetLines(cannon);
  formUp(world, centreFormation(world));
  world.ceasefireTicks = content.bombs.ceasefireTicks + scheduleEntrance(world);
}

interface Grid extends Point {
  across: number;
  down: number;
}

/** Squeezes the formation to fit the field, and places it so that its patrol is centred. */
function centreFormation(world: World): Grid {
  const { field, march } = world;
  const [plan, { pitch, rows }] = [planOf(world), formationOf(world)];
  const gaps = rows[0].length - 1;
  const room = field.width - 2 * field.margin - PLACE_WIDTH;
  const across = Math.min(pitch, room / gaps);
  march.reach = Math.min(plan.reach, room - across * gaps);
  const x = (field.width - march.reach - across * gaps) / 2;
  const y = field.firstRow + plan.startsLower;
  march.centre = { x: x + (across * gaps) / 2, y: y + (pitch * (rows.length - 1)) / 2 };
  return { x, y, across, down: pitch };
}

/** Reads the letters in marching order: left to right, from the bottom row up. */
function formUp(world: World, grid: Grid): void {
  const { content, wave } = world;
  const { rows } = formationOf(world);
  wave.rowSizes = rows.map(() => 0);
  wave.columnSizes = Array.from({ length: rows[0].length }, () => 0);
  for (let row = rows.length - 1; row >= 0; row--) {
    for (let column = 0; column < rows[row].length; column++) {
      const breed = content.breeds.findIndex(({ letter }) => letter === rows[row][column]);
      if (breed === -1) continue;
      const home = { x: grid.x + column * grid.across, y: grid.y + row * grid.down };
      addInvader(world, breed, home, { row, column, parent: null });
      wave.rowSizes[row]++;
      wave.columnSizes[column]++;
    }
  }
}
