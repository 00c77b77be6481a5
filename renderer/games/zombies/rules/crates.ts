import { removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { chance, pick } from '#engine/random';
import type { Arena } from './arena';
import { spotsOf } from './arena';
import { gainLife } from './cards';
import { placesWhere } from './draw';
import type { Emit } from './events';
import { trigger } from './triggers';
import { canSee } from './walls';
import { equip, SIDEARM } from './weapons';
import type { Crate, Player, World } from './world';
import { sharedBoost, standing } from './world';

/** Those whose wave has come, and any that a survivor brought along. */
export function weaponsInPlay({ content, wave, players }: World): number[] {
  return placesWhere(
    content.weapons,
    ({ fromWave }, weapon) =>
      weapon !== SIDEARM &&
      (fromWave <= wave.number || players.some(({ ammo }) => ammo[weapon] !== null)),
  );
}

/** Before a wave: each weapon not found yet, or else ammunition, and now and then a life. */
export function dropSupplies(world: World, arena: Arena, emit: Emit): void {
  const inPlay = weaponsInPlay(world);
  const survived = world.wave.number - 1;
  const goods: Crate['holds'][] = inPlay.filter((weapon) =>
    world.players.some(({ ammo }) => ammo[weapon] === null),
  );
  if (goods.length === 0 && inPlay.length > 0) goods.push(pick(world.random, inPlay));
  if (survived % world.content.crates.lifeEveryWaves === 0) goods.unshift('life');
  removeWhere(world.crates, (crate) => crate.ticksLeft === null);
  const spots = spotsOf(arena, '+');
  goods.slice(0, spots.length).forEach((holds, index) => {
    const { x, y } = spots[(survived + index) % spots.length];
    world.crates.push({ x, y, holds, ticksLeft: null });
    emit({ type: 'crateDropped', x, y });
  });
}

export function maybeDropCrate(world: World, { x, y }: Point, emit: Emit): void {
  const { dropChance, ticks, most, emptyLuck = 1 } = world.content.crates;
  // A pistol makes few kills, and so few crates: without this, running dry would feed on itself.
  const isEmpty = standing(world).some(({ ammo }) => ammo.every((rounds) => !rounds));
  const luck = sharedBoost(world, 'luck') * (isEmpty ? emptyLuck : 1);
  if (world.crates.length >= most || !chance(world.random, dropChance * luck)) return;
  const inPlay = weaponsInPlay(world);
  if (inPlay.length === 0) return;
  world.crates.push({ x, y, holds: pick(world.random, inPlay), ticksLeft: ticks });
  emit({ type: 'crateDropped', x, y });
}

export function collectCrates(world: World, arena: Arena, emit: Emit): void {
  const { reach } = world.content.crates;
  for (const crate of world.crates) {
    if (crate.ticksLeft !== null) crate.ticksLeft--;
    const finder = world.players.find(
      (player) =>
        player.lives > 0 &&
        distance(player, crate) < reach * player.boosts.luck &&
        canSee(arena, player, crate),
    );
    if (finder) open(world, crate, finder, emit);
  }
  removeWhere(world.crates, (crate) => crate.ticksLeft === 0);
}

/** Partners share whatever either of them finds. */
function open(world: World, crate: Crate, finder: Player, emit: Emit): void {
  const { holds, x, y } = crate;
  crate.ticksLeft = 0;
  trigger(world, finder, 'crate', finder);
  if (holds === 'life') {
    for (const player of standing(world)) gainLife(world, player, emit);
    return;
  }
  const isNew = finder.ammo[holds] === null;
  emit({
    type: 'crateTaken',
    seat: finder.seat,
    weapon: world.content.weapons[holds].id,
    isNew,
    x,
    y,
  });
  for (const player of world.players) load(world, player, holds);
  if (isNew || finder.weapon === SIDEARM) equip(world, finder, holds, emit);
}

export function load(world: World, player: Player, weapon: number, crates = 1): void {
  if (weapon === SIDEARM) return;
  const rounds =
    (player.ammo[weapon] ?? 0) + Math.round(crateRounds(world, player, weapon) * crates);
  player.ammo[weapon] = Math.min(capacityOf(world, player, weapon), rounds);
}

/** Adds ammunition to each weapon that the player has found. */
export function loadAll(world: World, player: Player, crates: number): void {
  for (const weapon of placesWhere(player.ammo, (rounds) => rounds !== null))
    load(world, player, weapon, crates);
}

export function capacityOf(world: Readonly<World>, player: Player, weapon: number): number {
  return Math.round(crateRounds(world, player, weapon) * world.content.crates.held);
}

function crateRounds({ content }: Readonly<World>, player: Player, weapon: number): number {
  return Math.max(1, Math.round(content.weapons[weapon].crateAmmo * player.boosts.ammo));
}
