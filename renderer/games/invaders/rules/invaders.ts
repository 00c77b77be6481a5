import { middleOf } from '#engine/boxes';
import type { Point } from '#engine/geometry';
import type { Breed, Hatching } from './content';
import { placeOf } from './lookups';
import { pieceAt } from './pieces';
import type { Invader, World } from './world';

const PERCH_GAP = 11;
const HATCH_KICK = 1.2;

type Rank = Pick<Invader, 'row' | 'column' | 'parent'>;

/** Armour thickens in the repeated waves. What dies to one shot always does. */
function healthOf({ cannons, wave }: World, { health, boss }: Breed): number {
  const forPartners = (cannons.length - 1) * (boss?.partnerShare ?? 0);
  return health === 1 ? 1 : Math.round(health * wave.lateness * (1 + forPartners));
}

export function addInvader(world: World, breed: number, home: Point, rank: Rank): Invader {
  const { breeds } = world.content;
  const health = healthOf(world, breeds[breed]);
  const { x, y, width, height } = pieceAt(home, breeds[breed]);
  // Spelt out, because an object made by spreading is slower to read, and these are read most.
  const invader: Invader = {
    x,
    y,
    lastX: x,
    lastY: y,
    width,
    height,
    id: world.wave.size++,
    breed,
    isGiant: breeds[breed].giant !== undefined,
    isDodger: breeds[breed].dodges !== undefined,
    row: rank.row,
    column: rank.column,
    parent: rank.parent,
    home,
    health,
    fullHealth: health,
    flight: 'ranked',
    entryTick: 0,
    vx: 0,
    hop: 0,
    warningTicks: 0,
    restTicks: 0,
    phase: 0,
    attacksMade: 0,
    steps: 0,
  };
  world.invaders.push(invader);
  for (const part of breeds[breed].giant?.parts ?? []) {
    const mount = { x: home.x + part.x, y: home.y + part.y };
    addInvader(world, placeOf(breeds, part.breed), mount, childOf(invader));
  }
  return invader;
}

function childOf({ row, column, id }: Invader): Rank {
  return { row, column, parent: id };
}

/** The young burst from their parent already diving, and come back to perch beside or above it. */
export function hatch(world: World, parent: Invader, hatching: Hatching): void {
  const { count, most, perches, rise } = hatching;
  const breed = placeOf(world.content.breeds, hatching.breed);
  const room = most - world.invaders.filter((each) => each.breed === breed).length;
  for (let index = 0; index < Math.min(count, room); index++) {
    const perch = (world.wave.size % perches) - (perches - 1) / 2;
    const home = { x: parent.home.x + perch * PERCH_GAP, y: parent.home.y - rise };
    const young = addInvader(world, breed, home, childOf(parent));
    Object.assign(young, pieceAt(middleOf(parent), young));
    young.flight = 'diving';
    young.vx = (index - (count - 1) / 2) * 2 * HATCH_KICK;
  }
}
