// Why it matters which invader is shot next: sets, whole lines, and the leader.
import { middleOf } from '#engine/boxes';
import type { Blow, Emit } from './events';
import { hasClearShot } from './front-line';
import { breedOf, extraOf, recordOf } from './lookups';
import { scoreBonus, scoreMultiplied } from './scoring';
import { isFaded } from './traits';
import type { Cannon, Invader, Streak, World } from './world';

/** Adds a kill to a streak, or starts a new one with it, and gives the streak's length. */
function extend<Shared>(streak: Streak<Shared>, shared: Shared): number {
  streak.kills = streak.shared === shared ? streak.kills + 1 : 1;
  streak.shared = shared;
  return streak.kills;
}

/** Rows, columns and shots are numbered afresh in each wave. A set carries over. */
export function forgetLines(cannon: Cannon): void {
  cannon.row.shared = cannon.column.shared = null;
  cannon.forgivenShot = 0;
}

/** Sets wait while a weapon lasts: nobody can choose what a spread of shots will hit. */
export function isCollecting(world: World, cannon: Cannon): boolean {
  const isArmed = cannon.weapon !== null || world.feverTicks > 0;
  return !isArmed && !world.bonusRound && extraOf(world, 'sets') !== undefined;
}

/** The invaders in the front line that would carry on a cannon's set. */
export function kinInReach(world: World, { set }: Cannon): Invader[] {
  return world.invaders.filter(
    (invader) =>
      breedOf(world, invader).family === set.shared &&
      invader.flight === 'ranked' &&
      !isFaded(world, invader) &&
      hasClearShot(invader, world.invaders),
  );
}

/**
 * Only a choice can break a set: not shooting something in flight, nor the rest of a burst that was
 * too late to stop, nor digging for kin when none is in reach.
 */
function isMistake(world: World, cannon: Cannon, victim: Invader, shot: number): boolean {
  return (
    victim.flight === 'ranked' && shot > cannon.forgivenShot && kinInReach(world, cannon).length > 0
  );
}

/** Counts a kill towards a set, and gives the id of the power that it has earned, if any. */
export function collect(
  world: World,
  cannon: Cannon,
  invader: Invader,
  shot: number,
  emit: Emit,
): string | null {
  const { sets, families, route } = world.content;
  const { family } = breedOf(world, invader);
  if (sets === undefined || family === undefined || !isCollecting(world, cannon)) return null;
  const { set, player } = cannon;
  const isStray = set.kills > 0 && set.shared !== family;
  if (isStray && !isMistake(world, cannon, invader, shot)) {
    // Digging may lay kin bare, and the shots behind this one knew nothing of that.
    if (shot > cannon.forgivenShot) cannon.forgivenShot = world.wave.shotsFired;
    return null;
  }
  cannon.forgivenShot = world.wave.shotsFired;
  if (isStray && set.kills > 1) {
    world.boost = Math.max(0, world.boost - sets.boost);
    if (!world.goldenSaucer) world.lamps.pop();
    world.journey.merit -= route?.meritPerBreak ?? 0;
    emit({ type: 'setBroken', player, ...middleOf(invader) });
  }
  if (extend(set, family) < sets.size) return null;

  const { power } = recordOf(families, family);
  cannon.set = { shared: null, kills: 0 };
  world.boost = Math.min(sets.maxBoost, world.boost + sets.boost);
  if (world.lamps.length < sets.lamps) world.lamps.push(family);
  world.totals.sets++;
  world.journey.merit += route?.meritPerSet ?? 0;
  scoreMultiplied(world, sets.points, emit);
  emit({ type: 'setCompleted', player, family, power, ...middleOf(invader) });
  return power;
}

export function scoreLines(world: World, invader: Invader, { player }: Blow, emit: Emit): void {
  const lines = extraOf(world, 'lines');
  if (lines === undefined || player === null || invader.parent !== null) return;
  const { wave, journey, content, cannons } = world;
  const inRow = extend(cannons[player].row, invader.row);
  const inColumn = extend(cannons[player].column, invader.column);
  if (inRow >= lines.shortest && inRow === wave.rowSizes[invader.row]) {
    journey.merit += content.route?.meritPerLine ?? 0;
    scoreBonus(world, 'row', inRow * lines.rowPoints, middleOf(invader), emit);
  }
  if (inColumn >= lines.shortest && inColumn === wave.columnSizes[invader.column])
    scoreBonus(world, 'column', inColumn * lines.columnPoints, middleOf(invader), emit);
}

/** Whether a leader's fall would still throw its wave into confusion. */
export function isLeading(world: World, invader: Invader): boolean {
  const { leads } = breedOf(world, invader);
  return leads !== undefined && world.invaders.length >= world.wave.size * leads.share;
}

export function scoreLeader(world: World, invader: Invader, emit: Emit): void {
  const { leads } = breedOf(world, invader);
  if (leads === undefined || !isLeading(world, invader)) return;
  world.ceasefireTicks = Math.max(world.ceasefireTicks, leads.stunTicks);
  world.journey.merit += world.content.route?.meritPerLine ?? 0;
  scoreBonus(world, 'leader', world.invaders.length * leads.pointsEach, middleOf(invader), emit);
}
