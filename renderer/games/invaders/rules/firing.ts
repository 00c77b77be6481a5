import { middleOf } from '#engine/boxes';
import { nearest } from '#engine/geometry';
import { chance, pick } from '#engine/random';
import { makeAttack } from './attacks';
import { dropBomb, kindInTurn } from './bombs';
import type { Attack } from './content';
import type { Emit } from './events';
import { frontLine, hasClearShot } from './front-line';
import { hottestOf, lureOf } from './gun';
import { breedOf, planOf, recordOf } from './lookups';
import { isStanding } from './pieces';
import { isFaded } from './traits';
import type { Invader, World } from './world';

export function openFire(world: World, emit: Emit): void {
  finishWarnings(world, emit);
  if (world.ceasefireTicks > 0) {
    world.ceasefireTicks--;
    return;
  }
  if (world.content.bombs.release === 'chance') fireByChance(world, emit);
  else fireInTurn(world, emit);
  for (const invader of world.invaders) if (invader.isGiant) fireOnSchedule(world, invader, emit);
}

/** The more that sets have added to the multiplier, and the hotter a gun, the harder they fight. */
export function furyOf(world: World): number {
  const { wave, boost, content } = world;
  const forSets = 1 + boost * (content.sets?.furyPerBoost ?? 0);
  return wave.fury * forSets * (1 + lureOf(world, hottestOf(world)));
}

function fireByChance(world: World, emit: Emit): void {
  const odds = planOf(world).fireChance * furyOf(world);
  for (const invader of frontLine(world)) {
    const { eagerness = 1, giant } = breedOf(world, invader);
    if (!giant && chance(world.random, odds * eagerness)) beginAttack(world, invader, emit);
  }
}

/** A giant keeps a rhythm that can be learned. */
function fireOnSchedule(world: World, invader: Invader, emit: Emit): void {
  const { giant } = breedOf(world, invader);
  if (giant === undefined || invader.warningTicks > 0 || --invader.restTicks > 0) return;
  invader.restTicks = Math.ceil(giant.phases[invader.phase].everyTicks / furyOf(world));
  if (invader.flight === 'ranked') beginAttack(world, invader, emit);
}

function nextAttack(world: World, invader: Invader): Attack | null {
  const breed = breedOf(world, invader);
  const { attacks } = breed.giant?.phases[invader.phase] ?? breed;
  if (attacks.length === 0) return null;
  return recordOf(world.content.attacks, attacks[invader.attacksMade % attacks.length]);
}

function beginAttack(world: World, invader: Invader, emit: Emit): void {
  const move = nextAttack(world, invader)?.move.kind;
  if (move === undefined || invader.warningTicks > 0 || isFaded(world, invader)) return;
  if (move === 'beam' && world.hazards.some(({ owner }) => owner === invader.id)) return;
  // A beam gives its own warning, and a plain drop needs none.
  if (move === 'drop' || move === 'beam') return release(world, invader, emit);
  invader.warningTicks = world.content.bombs.warningTicks;
  emit({ type: 'attackSignalled', move, ...middleOf(invader) });
}

function finishWarnings(world: World, emit: Emit): void {
  for (const invader of world.invaders) {
    if (invader.flight !== 'ranked' || invader.warningTicks === 0) continue;
    if (--invader.warningTicks > 0 || world.ceasefireTicks > 0) continue;
    if (breedOf(world, invader).giant || hasClearShot(invader, world.invaders))
      release(world, invader, emit);
  }
}

function release(world: World, invader: Invader, emit: Emit): void {
  const attack = nextAttack(world, invader);
  if (attack === null) return;
  makeAttack(world, invader, attack, emit);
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
  dropBomb(world, invader, kind);
  emit({ type: 'bombDropped', ...middleOf(invader) });
}

function overhead(world: World, front: Invader[]): Invader {
  const { x } = middleOf(world.cannons.find(isStanding) ?? world.cannons[0]);
  const columns = front.map((invader) => ({ x: middleOf(invader).x, y: 0, invader }));
  return (nearest(columns, { x, y: 0 }) ?? columns[0]).invader;
}
