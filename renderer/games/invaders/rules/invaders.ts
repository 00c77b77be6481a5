import { middleOf } from '#engine/boxes';
import type { Point } from '#engine/geometry';
import type { BreedId } from './breeds';
import { breedOf, BREEDS, isBoss } from './breeds';
import { FORMATIONS } from './formations';
import { pieceAt } from './pieces';
import type { Invader, World } from './world';

/** Each partner makes a boss this much tougher. */
const PARTNER_HEALTH_SHARE = 0.6;
const MAX_MITES = 12;
const QUEEN_PERCHES = 9;
const MITE_GAP = 11;
const MITE_KICK = 1.2;

/** Armour thickens in the repeated waves. What dies to one shot always does. */
function healthOf({ content, cannons, wave }: World, breed: BreedId): number {
  const { health } = content.breeds[breed];
  const partners = isBoss(breed) ? cannons.length - 1 : 0;
  return health === 1
    ? 1
    : Math.round(health * wave.lateness * (1 + partners * PARTNER_HEALTH_SHARE));
}

function addInvader(world: World, breed: BreedId, home: Point, row: number): Invader {
  const health = healthOf(world, breed);
  const { x, y, width, height } = pieceAt(home, BREEDS[breed]);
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
    row,
    home,
    health,
    fullHealth: health,
    flight: 'ranked',
    vx: 0,
    warningTicks: 0,
    attacksMade: 0,
    steps: 0,
  };
  world.invaders.push(invader);
  return invader;
}

/** Lays out the wave's formation so that its patrol is centred, and lists it in marching order. */
export function formUp(world: World): void {
  const { field, wave } = world;
  const { pitch, rows } = FORMATIONS[wave.plan.formation];
  const gaps = rows[0].length - 1;
  const room = field.width - 2 * field.margin - BREEDS.jelly.width;
  const across = Math.min(pitch, room / gaps);
  const reach = Math.min(wave.plan.reach, room - across * gaps);
  const left = (field.width - reach - across * gaps) / 2;
  const top = field.firstRow + wave.plan.startsLower;
  for (let row = rows.length - 1; row >= 0; row--) {
    for (let column = 0; column <= gaps; column++) {
      const breed = breedOf(rows[row][column]);
      if (breed) addInvader(world, breed, { x: left + column * across, y: top + row * pitch }, row);
    }
  }
  world.march.reach = reach;
  world.march.centre = { x: left + (across * gaps) / 2, y: top + (pitch * (rows.length - 1)) / 2 };
}

/** A pod's mites take its place in the ranks. A queen's perch in a row above her. */
function roostOn({ breed, home, height }: Invader, id: number): Point {
  const [perches, rise] = isBoss(breed) ? [QUEEN_PERCHES, height / 2 + MITE_GAP] : [2, 0];
  return { x: home.x + ((id % perches) - (perches - 1) / 2) * MITE_GAP, y: home.y - rise };
}

/** Mites burst from their parent already diving. */
export function hatchMites(world: World, parent: Invader, count: number): void {
  const room = MAX_MITES - world.invaders.filter(({ breed }) => breed === 'mite').length;
  for (let index = 0; index < Math.min(count, room); index++) {
    const side = index - (count - 1) / 2;
    const mite = addInvader(world, 'mite', roostOn(parent, world.wave.size), parent.row);
    Object.assign(mite, pieceAt(middleOf(parent), mite));
    mite.flight = 'diving';
    mite.vx = side * 2 * MITE_KICK;
  }
}
