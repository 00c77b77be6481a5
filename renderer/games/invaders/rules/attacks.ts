import { middleOf } from '#engine/boxes';
import { between, chance, wholeBetween } from '#engine/random';
import { bombStep, dropBomb, sprayBombs } from './bombs';
import type { Attack, Move } from './content';
import type { Emit } from './events';
import { hottestOf, lureOf } from './gun';
import { addHazard } from './hazards';
import { hatch } from './invaders';
import { breedOf } from './lookups';
import { muzzleOf, quarryFrom } from './pieces';
import type { Bomb, Invader, World } from './world';

/** The flattest that a bomb is ever thrown: this far across for each pixel down. */
const MAX_SLANT = 1.5;
/** Shells and embers are heavy with their load. */
const LADEN_PACE = 0.75;
const LURED_PACE = 1.3;

type MoveOf<Kind> = Extract<Move, { kind: Kind }>;

export function makeAttack(world: World, from: Invader, { id, move }: Attack, emit: Emit): void {
  switch (move.kind) {
    case 'drop':
      return drop(world, from);
    case 'throw':
      return throwVolleys(world, from, move);
    case 'spray':
      return sprayBombs(world, muzzleOf(from), breedOf(world, from).id, move);
    case 'curtain':
      return drawCurtain(world, from, move);
    case 'shell':
    case 'ember':
      Object.assign(throwAt(world, from, 0, LADEN_PACE), { kind: move.kind, attack: id });
      return;
    case 'seeker':
      Object.assign(dropBomb(world, from, 'seeker'), { attack: id, pace: move.pace });
      return;
    case 'beam':
      return chargeBeams(world, from, move, emit);
    case 'hatch':
      return hatch(world, from, move);
  }
}

/** A plain bomb falls where it will. The extra ones that a hot gun draws are thrown at it. */
function drop(world: World, from: Invader): void {
  const { random, content } = world;
  const { drift } = content.bombs;
  const hottest = hottestOf(world);
  const lure = lureOf(world, hottest);
  if (lure > 0 && chance(random, lure / (1 + lure)))
    throwAt(world, from, 0, LURED_PACE, middleOf(hottest));
  else dropBomb(world, from, 'plain').vx = between(random, -drift, drift);
}

/** Throws a bomb to land `miss` pixels to the right of a cannon. */
function throwAt(
  world: World,
  from: Invader,
  miss: number,
  pace: number,
  target = quarryFrom(world, muzzleOf(from)),
): Bomb {
  const start = muzzleOf(from);
  const across = target.x + miss - start.x;
  const slant = across / Math.max(1, target.y - start.y, Math.abs(across) / MAX_SLANT);
  const bomb = dropBomb(world, from, miss === 0 ? 'aimed' : 'zigzag');
  bomb.vx = slant * bombStep(world) * pace;
  bomb.pace = pace;
  return bomb;
}

function throwVolleys(world: World, from: Invader, { count, gap, paces }: MoveOf<'throw'>): void {
  for (const pace of paces) {
    for (let index = 0; index < count; index++)
      throwAt(world, from, (index - (count - 1) / 2) * gap, pace);
  }
}

/** A slow wall with one door, near enough to reach and never off the side of the field. */
function drawCurtain(world: World, from: Invader, { reach, gap, pace }: MoveOf<'curtain'>): void {
  const inwards = quarryFrom(world, middleOf(from)).x < world.field.width / 2 ? 1 : -1;
  const door = inwards * wholeBetween(world.random, 1, 2);
  for (let place = -reach; place <= reach; place++) {
    if (place !== door && place !== door + inwards) throwAt(world, from, place * gap, pace);
  }
}

function chargeBeams(world: World, from: Invader, move: MoveOf<'beam'>, emit: Emit): void {
  const { count, gap, width, warningTicks, ticks } = move;
  const { x, y } = muzzleOf(from);
  const source = breedOf(world, from).id;
  for (let index = 0; index < count; index++) {
    const at = { x: x + (index - (count - 1) / 2) * gap, y };
    addHazard(
      world,
      at,
      { kind: 'beam', source, owner: from.id, width, warningTicks, ticks },
      emit,
    );
  }
}
