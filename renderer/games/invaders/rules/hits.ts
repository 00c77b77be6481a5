import { removeWhere } from '#engine/body';
import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { boxesTouch } from '#engine/geometry';
import { landBombs } from './bombs';
import { strikeCannon } from './cannons';
import { hurtInvader } from './damage';
import type { Emit } from './events';
import { spendMisses } from './gun';
import { isStanding, pathOf } from './pieces';
import { destroySaucer } from './saucer';
import { chipShields, rubShields } from './shields';
import type { Bomb, Cannon, Invader, Shot, World } from './world';

export function resolveHits(world: World, emit: Emit): void {
  for (const invader of world.invaders) rubShields(world.shields, invader);
  for (const bomb of world.bombs) stopAtShields(world, bomb, emit);
  for (const shot of world.shots) resolveShot(world, shot, emit);
  for (const cannon of world.cannons) resolveCannon(world, cannon, emit);
  spendMisses(world, emit);
  landBombs(world, emit);
  removeWhere(world.shots, (shot) => shot.isSpent);
  removeWhere(world.bombs, (bomb) => bomb.isSpent);
  removeWhere(world.invaders, (invader) => invader.health <= 0);
}

function stopAtShields(world: World, piece: Shot | Bomb, emit: Emit): void {
  const pixel = chipShields(world.shields, piece);
  if (pixel === null) return;
  piece.isSpent = true;
  emit({ type: 'shieldChipped', ...pixel });
}

/** Two foes that touch destroy each other, so a shot stops a bomb just as it stops an invader. */
function resolveShot(world: World, shot: Shot, emit: Emit): void {
  if (world.content.campaign.shieldsStopShots) stopAtShields(world, shot, emit);
  if (shot.isSpent) return;
  const path = pathOf(shot);
  const bomb = world.bombs.find((each) => !each.isSpent && boxesTouch(path, pathOf(each)));
  const invader = lowestIn(path, world.invaders);
  if (bomb) {
    bomb.isSpent = true;
    shot.isSpent = !shot.pierces;
    emit({ type: 'bombStopped', ...middleOf(bomb) });
  } else if (invader) {
    shootInvader(world, shot, invader, emit);
  } else if (world.saucer && boxesTouch(path, world.saucer)) {
    shot.isSpent = true;
    destroySaucer(world, world.saucer, shot, emit);
  }
}

/** Of the living invaders in a shot's path, the one that it meets first. */
function lowestIn(path: Box, invaders: Invader[]): Invader | undefined {
  let lowest: Invader | undefined;
  for (const invader of invaders) {
    if (invader.health <= 0 || !boxesTouch(path, invader)) continue;
    if (lowest === undefined || invader.y > lowest.y) lowest = invader;
  }
  return lowest;
}

function shootInvader(world: World, shot: Shot, invader: Invader, emit: Emit): void {
  hurtInvader(world, invader, shot.pierces ? world.content.pickups.lanceDamage : 1, emit);
  shot.isSpent = !shot.pierces || invader.health > 0;
  // The gun waits out the halt too. Otherwise quick kills would hold the march still.
  const cannon = world.cannons[shot.player];
  cannon.reloadTicks = Math.max(cannon.reloadTicks, world.march.haltTicks);
}

function resolveCannon(world: World, cannon: Cannon, emit: Emit): void {
  if (!isStanding(cannon)) return;
  const bomb = world.bombs.find((each) => !each.isSpent && boxesTouch(cannon, pathOf(each)));
  const diver = world.invaders.find(
    (each) => each.flight === 'diving' && each.health > 0 && boxesTouch(cannon, pathOf(each)),
  );
  if (bomb) bomb.isSpent = true;
  if (diver) hurtInvader(world, diver, diver.health, emit);
  if (bomb ?? diver) strikeCannon(world, cannon, emit);
}
