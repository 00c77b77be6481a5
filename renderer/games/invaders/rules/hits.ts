import { removeWhere } from '#engine/body';
import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { boxesTouch } from '#engine/geometry';
import { dropBomb, landBombs, stopBomb } from './bombs';
import { strikeCannon } from './cannons';
import { destroyInvader, explode, hurtInvader } from './damage';
import type { Blow, Emit } from './events';
import { beginBonusRound } from './fever';
import { breedOf, ruleOf, weaponOf } from './lookups';
import { isStanding, pathOf } from './pieces';
import { shootGates } from './route';
import { destroySaucer } from './saucer';
import { scoreBonus } from './scoring';
import { chipShields, rubShields } from './shields';
import { spendMisses } from './shots';
import { hullOf, isFaded } from './traits';
import type { Bomb, Cannon, Invader, Shot, World } from './world';

export function resolveHits(world: World, emit: Emit): void {
  for (const invader of world.invaders) {
    const isLow = invader.y + invader.height > world.field.shieldTop;
    if (isLow && invader.flight !== 'entering') rubShields(world.shields, invader);
  }
  for (const bomb of world.bombs) {
    if (bomb.kind === 'meteor') rubShields(world.shields, bomb);
    else stopAtShields(world, bomb, emit);
  }
  const hulls = world.shots.length === 0 ? [] : hullsOf(world);
  for (const shot of world.shots) resolveShot(world, shot, hulls, emit);
  for (const cannon of world.cannons) resolveCannon(world, cannon, emit);
  spendMisses(world, emit);
  landBombs(world, emit);
  removeWhere(world.shots, (shot) => shot.isSpent);
  removeWhere(world.bombs, (bomb) => bomb.isSpent);
  removeWhere(world.invaders, (invader) => invader.health <= 0);
  catchGoldenSaucer(world, emit);
}

export function shieldsStopShots(world: World): boolean {
  return world.content.campaign.shieldsStopShots || ruleOf(world, 'conveyor') !== undefined;
}

function stopAtShields(world: World, piece: Shot | Bomb, emit: Emit): void {
  const pixel = chipShields(world.shields, piece);
  if (pixel === null) return;
  piece.isSpent = true;
  emit({ type: 'shieldChipped', ...pixel });
}

/** Two foes that touch destroy each other, so a shot stops a bomb just as it stops an invader. */
function resolveShot(world: World, shot: Shot, hulls: Box[], emit: Emit): void {
  if (shieldsStopShots(world)) stopAtShields(world, shot, emit);
  if (shot.isSpent) return;
  const path = pathOf(shot);
  const bomb = world.bombs.find((each) => !each.isSpent && boxesTouch(path, pathOf(each)));
  const invader = lowestIn(world, path);
  if (bomb) shootBomb(world, shot, bomb, emit);
  else if (invader) shootInvader(world, shot, invader, emit);
  else if (world.saucer && boxesTouch(path, world.saucer))
    destroySaucer(world, world.saucer, shot, emit);
  else if (hulls.some((hull) => boxesTouch(path, hull))) glance(shot, emit);
  else shootGates(world, shot, emit);
}

/** Of the living invaders in a shot's path, the one that it meets first. */
function lowestIn(world: World, path: Box): Invader | undefined {
  let lowest: Invader | undefined;
  for (const invader of world.invaders) {
    // Most are far above or below, and this is the busiest loop of the game.
    if (invader.y + invader.height <= path.y || invader.y >= path.y + path.height) continue;
    if (invader.health <= 0 || !boxesTouch(path, invader) || isFaded(world, invader)) continue;
    if (lowest === undefined || invader.y > lowest.y) lowest = invader;
  }
  return lowest;
}

function hullsOf(world: World): Box[] {
  const hulls: Box[] = [];
  for (const invader of world.invaders) {
    const hull = hullOf(world, invader);
    if (hull) hulls.push(hull);
  }
  return hulls;
}

function glance(shot: Shot, emit: Emit): void {
  shot.isSpent = true;
  emit({ type: 'shotGlanced', ...middleOf(shot) });
}

function isCold({ isHot, weapon }: Shot): boolean {
  return !isHot && weapon === null;
}

function shootBomb(world: World, shot: Shot, bomb: Bomb, emit: Emit): void {
  if (bomb.kind === 'meteor') {
    if (isCold(shot)) return glance(shot, emit);
    scoreBonus(world, 'meteor', ruleOf(world, 'meteors')?.points ?? 0, middleOf(bomb), emit);
  }
  shot.isSpent = !weaponOf(world, shot.weapon).pierces;
  stopBomb(bomb, emit);
}

function shootInvader(world: World, shot: Shot, invader: Invader, emit: Emit): void {
  const { player, weapon, isHot } = shot;
  const { damage, pierces, blastRadius } = weaponOf(world, weapon);
  const { reflects } = breedOf(world, invader);
  const by = weapon !== null ? 'weapon' : shot.isSplit ? 'mirror' : 'shot';
  const blow: Blow = { by, damage, player, weapon, isHot, shot: shot.number };
  if (isHot) blow.damage *= world.content.overdrive?.hotDamage ?? 1;
  if (reflects && isCold(shot)) {
    blow.damage *= reflects.damageShare;
    dropBomb(world, invader, 'aimed');
    emit({ type: 'shotReflected', ...middleOf(shot) });
  }
  hurtInvader(world, invader, blow, emit);
  if (blastRadius) explode(world, invader, blastRadius, blow, emit);
  shot.isSpent = !pierces || invader.health > 0;
  // The gun waits out the halt too. Otherwise quick kills would hold the march still.
  const cannon = world.cannons[player];
  cannon.reloadTicks = Math.max(cannon.reloadTicks, world.march.haltTicks);
}

function resolveCannon(world: World, cannon: Cannon, emit: Emit): void {
  if (!isStanding(cannon)) return;
  const bomb = world.bombs.find((each) => !each.isSpent && boxesTouch(cannon, pathOf(each)));
  const diver = world.invaders.find(
    (each) => each.flight === 'diving' && each.health > 0 && boxesTouch(cannon, pathOf(each)),
  );
  const hazard = world.hazards.find((each) => each.warningTicks === 0 && boxesTouch(cannon, each));
  if (bomb) bomb.isSpent = true;
  if (diver)
    destroyInvader(world, diver, { by: 'ram', damage: diver.health, player: cannon.player }, emit);
  const cause = (bomb ?? hazard)?.source ?? (diver && breedOf(world, diver).id);
  if (cause !== undefined) strikeCannon(world, cannon, cause, emit);
}

/** Last of all, because it puts the whole wave aside. */
function catchGoldenSaucer(world: World, emit: Emit): void {
  const { goldenSaucer, shots } = world;
  if (goldenSaucer && shots.some((shot) => boxesTouch(pathOf(shot), goldenSaucer)))
    beginBonusRound(world, middleOf(goldenSaucer), emit);
}
