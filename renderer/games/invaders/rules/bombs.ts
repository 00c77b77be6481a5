import { moveBy } from '#engine/body';
import { middleOf } from '#engine/boxes';
import type { Emit } from './events';
import { pieceAt } from './pieces';
import type { Bomb, BombKind, Invader, World } from './world';

/** When bombs take turns, each tick belongs to one kind. */
const BOMB_KINDS: readonly BombKind[] = ['aimed', 'plain', 'zigzag'];
const BOMB_SIZE = { width: 3, height: 7 };

export function addBomb(world: World, from: Invader, kind: BombKind, vx = 0, pace = 1): void {
  const piece = pieceAt({ x: middleOf(from).x, y: from.y + from.height }, BOMB_SIZE);
  // Whole pixels keep the bites that it takes out of a shield tidy.
  const [x, y] = [Math.floor(piece.x), Math.floor(piece.y)];
  const { width, height } = BOMB_SIZE;
  const isSpent = false;
  world.bombs.push({ x, y, lastX: x, lastY: y, width, height, kind, vx, pace, steps: 0, isSpent });
}

export function kindInTurn(world: World): BombKind {
  return BOMB_KINDS[world.tick % BOMB_KINDS.length];
}

/** How far an ordinary bomb falls in one step. */
export function bombStep({ content, invaders, wave }: World): number {
  const { speed, lateSpeed, lateInvaders } = content.bombs;
  return (invaders.length <= lateInvaders ? lateSpeed : speed) * wave.pace;
}

/** A bomb's average travel in a tick. */
export function velocityOf(world: World, bomb: Bomb): { vx: number; vy: number } {
  const ticksPerStep = world.content.bombs.release === 'turns' ? BOMB_KINDS.length : 1;
  return { vx: bomb.vx / ticksPerStep, vy: (bombStep(world) * bomb.pace) / ticksPerStep };
}

export function moveBombs(world: World): void {
  const takesTurns = world.content.bombs.release === 'turns';
  for (const bomb of world.bombs) {
    if (takesTurns && bomb.kind !== kindInTurn(world)) {
      moveBy(bomb, 0, 0);
      continue;
    }
    moveBy(bomb, bomb.vx, bombStep(world) * bomb.pace);
    bomb.steps++;
  }
}

export function landBombs({ bombs, field }: World, emit: Emit): void {
  for (const bomb of bombs) {
    if (bomb.x + bomb.width < 0 || bomb.x > field.width) bomb.isSpent = true;
    if (bomb.isSpent || bomb.y + bomb.height < field.ground) continue;
    bomb.isSpent = true;
    emit({ type: 'bombLanded', x: middleOf(bomb).x, y: field.ground });
  }
}
