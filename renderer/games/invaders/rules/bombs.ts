import { moveBy } from '#engine/body';
import { middleOf } from '#engine/boxes';
import type { Point } from '#engine/geometry';
import { approach, clamp } from '#engine/maths';
import type { Move } from './content';
import { currentAt } from './currents';
import type { Emit } from './events';
import { addHazard } from './hazards';
import { breedOf, recordOf, ruleOf } from './lookups';
import { muzzleOf, pieceAt, quarryFrom } from './pieces';
import type { Bomb, BombKind, Invader, World } from './world';

/** When bombs take turns, each tick belongs to one kind. */
const TURN_KINDS: readonly BombKind[] = ['aimed', 'plain', 'zigzag'];
const BOMB_SIZE = { width: 3, height: 7 };
const METEOR_SIZE = { width: 11, height: 11 };
/** Bombs are felt less by wind and gravity wells than the lighter shots are. */
const CURRENT_SHARE = 0.5;
/** A seeker stops steering this far above the cannon, so that a late sidestep works. */
const COMMIT_PIXELS = 45;
const MAX_SEEKER_DRIFT = 1.2;
export const LIFT_LOST_PER_TICK = 0.06;
const FIRE_HEIGHT = 10;
const KINDLING_TICKS = 12;

export function addBomb(world: World, at: Point, kind: BombKind, source: string): Bomb {
  const { width, height } = kind === 'meteor' ? METEOR_SIZE : BOMB_SIZE;
  const piece = pieceAt(at, { width, height });
  // Whole pixels keep the bites that it takes out of a shield tidy.
  const [x, y] = [Math.floor(piece.x), Math.floor(piece.y)];
  const bomb: Bomb = {
    x,
    y,
    lastX: x,
    lastY: y,
    width,
    height,
    kind,
    source,
    attack: null,
    vx: 0,
    pace: 1,
    lift: null,
    steps: 0,
    isSpent: false,
  };
  world.bombs.push(bomb);
  return bomb;
}

export function dropBomb(world: World, from: Invader, kind: BombKind): Bomb {
  return addBomb(world, muzzleOf(from), kind, breedOf(world, from).id);
}

export function sprayBombs(
  world: World,
  at: Point,
  source: string,
  { count, slant }: { count: number; slant: number },
): void {
  for (let index = 0; index < count; index++)
    addBomb(world, at, 'zigzag', source).vx = (index - (count - 1) / 2) * bombStep(world) * slant;
}

export function kindInTurn(world: World): BombKind {
  return TURN_KINDS[world.tick % TURN_KINDS.length];
}

function takesTurns({ content }: World, { kind }: Bomb): boolean {
  return content.bombs.release === 'turns' && TURN_KINDS.includes(kind);
}

/** How far an ordinary bomb falls in one step. */
export function bombStep(world: World): number {
  const { speed, lateSpeed, lateInvaders } = world.content.bombs;
  const gravity = ruleOf(world, 'lowGravity')?.pace ?? 1;
  return (world.invaders.length <= lateInvaders ? lateSpeed : speed) * world.wave.pace * gravity;
}

/** A bomb's average travel in a tick, leaving aside any bounce. */
export function velocityOf(world: World, bomb: Bomb): { vx: number; vy: number } {
  const ticksPerStep = takesTurns(world, bomb) ? TURN_KINDS.length : 1;
  const vx = bomb.vx + currentAt(world, bomb.x) * CURRENT_SHARE;
  return { vx: vx / ticksPerStep, vy: (bombStep(world) * bomb.pace) / ticksPerStep };
}

export function loadOf({ content }: World, { attack }: Bomb): Move | undefined {
  return attack === null ? undefined : recordOf(content.attacks, attack).move;
}

export function moveBombs(world: World, emit: Emit): void {
  const step = bombStep(world);
  for (const bomb of world.bombs) {
    if (takesTurns(world, bomb) && bomb.kind !== kindInTurn(world)) {
      moveBy(bomb, 0, 0);
      continue;
    }
    const current = currentAt(world, bomb.x) * CURRENT_SHARE;
    moveBy(bomb, bomb.vx + current, step * bomb.pace - (bomb.lift ?? 0));
    if (bomb.lift !== null) bomb.lift = approach(bomb.lift, 0, LIFT_LOST_PER_TICK);
    bomb.steps++;
    workLoad(world, bomb, emit);
  }
}

/** A seeker steers, and a shell bursts when it is low enough. */
function workLoad(world: World, bomb: Bomb, emit: Emit): void {
  const load = loadOf(world, bomb);
  const { cannonTop, ground } = world.field;
  if (load?.kind === 'seeker' && bomb.y < cannonTop - COMMIT_PIXELS) {
    const wanted = clamp(quarryFrom(world, bomb).x - bomb.x, -MAX_SEEKER_DRIFT, MAX_SEEKER_DRIFT);
    bomb.vx = approach(bomb.vx, wanted, load.steering);
  } else if (load?.kind === 'shell' && !bomb.isSpent && bomb.y > ground - load.altitude) {
    bomb.isSpent = true;
    sprayBombs(world, middleOf(bomb), bomb.source, load);
    emit({ type: 'shellBurst', ...middleOf(bomb) });
  }
}

export function landBombs(world: World, emit: Emit): void {
  const { bombs, field } = world;
  for (const bomb of bombs) {
    if (bomb.x + bomb.width < 0 || bomb.x > field.width) bomb.isSpent = true;
    if (!bomb.isSpent && bomb.y + bomb.height >= field.ground) land(world, bomb, emit);
  }
}

function land(world: World, bomb: Bomb, emit: Emit): void {
  const at = { x: middleOf(bomb).x, y: world.field.ground };
  const [load, gravity] = [loadOf(world, bomb), ruleOf(world, 'lowGravity')];
  if (gravity && bomb.lift === null && load === undefined) {
    bomb.y = at.y - bomb.height;
    bomb.lift = bombStep(world) * bomb.pace + gravity.bounce;
    emit({ type: 'bombBounced', ...at });
    return;
  }
  bomb.isSpent = true;
  emit({ type: 'bombLanded', ...at });
  if (load?.kind !== 'ember') return;
  const { width, ticks } = load;
  const fire = {
    kind: 'fire',
    source: bomb.source,
    owner: null,
    width,
    warningTicks: KINDLING_TICKS,
    ticks,
  } as const;
  addHazard(world, { x: at.x, y: at.y - FIRE_HEIGHT }, fire, emit);
}

export function stopBomb(bomb: Bomb, emit: Emit): void {
  bomb.isSpent = true;
  emit({ type: 'bombStopped', ...middleOf(bomb) });
}
