import type { Point } from '../../../engine/geometry';
import type { BreedId } from './breeds';
import { BREED_IDS, BREEDS, isBoss } from './breeds';
import { FORMATIONS } from './formations';
import { centreOf, pieceAt } from './pieces';
import type { Invader, World } from './world';

/** Each partner makes a boss this much tougher. */
const PARTNER_HEALTH_SHARE = 0.6;
const MAX_MITES = 12;
const MITE_GAP = 12;
const MITE_KICK = 1.2;

function addInvader(world: World, breed: BreedId, home: Point, row: number): Invader {
  const partners = isBoss(breed) ? world.cannons.length - 1 : 0;
  const health = Math.round(
    world.tuning.breeds[breed].health * (1 + partners * PARTNER_HEALTH_SHARE),
  );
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
      const breed = BREED_IDS.find((id) => BREEDS[id].letter === rows[row][column]);
      if (breed) addInvader(world, breed, { x: left + column * across, y: top + row * pitch }, row);
    }
  }
  world.march.reach = reach;
  world.march.centre = { x: left + (across * gaps) / 2, y: top + (pitch * (rows.length - 1)) / 2 };
}

/** Mites burst from a pod or a queen already diving, and roost where their parent stood. */
export function hatchMites(world: World, parent: Invader, count: number): void {
  const room = MAX_MITES - world.invaders.filter(({ breed }) => breed === 'mite').length;
  for (let index = 0; index < Math.min(count, room); index++) {
    const side = index - (count - 1) / 2;
    const home = { x: parent.home.x + side * MITE_GAP, y: parent.home.y - parent.height / 2 };
    const mite = addInvader(world, 'mite', home, parent.row);
    Object.assign(mite, pieceAt(centreOf(parent), mite));
    mite.flight = 'diving';
    mite.vx = side * 2 * MITE_KICK;
  }
}
