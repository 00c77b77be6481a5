import { middleOf } from '#engine/boxes';
import { nearest } from '#engine/geometry';
import { chance, pick } from '#engine/random';
import { ATTACKS } from './attacks';
import { addBomb, kindInTurn } from './bombs';
import type { Attack } from './breeds';
import { BREEDS, isBoss } from './breeds';
import type { Emit } from './events';
import { isStanding } from './pieces';
import type { Invader, World } from './world';

/** An invader may fire only when there is no other below it. */
function hasClearShot(invader: Invader, invaders: readonly Invader[]): boolean {
  return !invaders.some(
    (other) =>
      other.y > invader.y &&
      other.x < invader.x + invader.width &&
      invader.x < other.x + other.width,
  );
}

/** Those that may fire. One that sits right on top of the cannon's row is too low to. */
export function frontLine({ invaders, field }: World): Invader[] {
  return invaders.filter(
    (invader) =>
      invader.flight === 'ranked' &&
      invader.y + invader.height < field.cannonTop &&
      hasClearShot(invader, invaders),
  );
}

export function openFire(world: World, emit: Emit): void {
  finishWarnings(world, emit);
  if (world.ceasefireTicks > 0) world.ceasefireTicks--;
  else if (world.content.bombs.release === 'chance') fireByChance(world, emit);
  else fireInTurn(world, emit);
}

function fireByChance(world: World, emit: Emit): void {
  const { plan, fury } = world.wave;
  for (const invader of frontLine(world)) {
    const eagerness = isBoss(invader.breed) ? world.content.bombs.bossEagerness : 1;
    if (chance(world.random, plan.fireChance * fury * eagerness)) beginAttack(world, invader, emit);
  }
}

function nextAttack({ breed, attacksMade }: Invader): Attack | null {
  const { attacks } = BREEDS[breed];
  return attacks.length === 0 ? null : attacks[attacksMade % attacks.length];
}

function beginAttack(world: World, invader: Invader, emit: Emit): void {
  const attack = nextAttack(invader);
  if (attack === null || invader.warningTicks > 0) return;
  if (attack === 'drop') release(world, invader, emit);
  else signal(world, invader, emit);
}

function signal(world: World, invader: Invader, emit: Emit): void {
  invader.warningTicks = world.content.bombs.warningTicks;
  emit({ type: 'attackSignalled', ...middleOf(invader) });
}

function finishWarnings(world: World, emit: Emit): void {
  for (const invader of world.invaders) {
    if (invader.flight !== 'ranked' || invader.warningTicks === 0) continue;
    if (--invader.warningTicks > 0 || world.ceasefireTicks > 0) continue;
    if (hasClearShot(invader, world.invaders)) release(world, invader, emit);
  }
}

function release(world: World, invader: Invader, emit: Emit): void {
  ATTACKS[nextAttack(invader) ?? 'drop'](world, invader);
  invader.attacksMade++;
  emit({ type: 'bombDropped', ...middleOf(invader) });
}

/** How many steps every bomb in the air must have fallen before another may follow. */
export function reloadSteps({ content, score, wave }: World): number {
  const { reloads } = content.bombs;
  return (reloads.findLast(({ fromScore }) => score >= fromScore) ?? reloads[0]).steps / wave.fury;
}

/** There is one bomb of each kind, and the aimed one comes from the column above the cannon. */
function fireInTurn(world: World, emit: Emit): void {
  const [kind, reload] = [kindInTurn(world), reloadSteps(world)];
  if (world.bombs.some((bomb) => bomb.kind === kind || bomb.steps < reload)) return;
  const front = frontLine(world);
  if (front.length === 0) return;
  const invader = kind === 'aimed' ? overhead(world, front) : pick(world.random, front);
  addBomb(world, invader, kind);
  emit({ type: 'bombDropped', ...middleOf(invader) });
}

function overhead(world: World, front: Invader[]): Invader {
  const { x } = middleOf(world.cannons.find(isStanding) ?? world.cannons[0]);
  const columns = front.map((invader) => ({ x: middleOf(invader).x, y: 0, invader }));
  return (nearest(columns, { x, y: 0 }) ?? columns[0]).invader;
}
