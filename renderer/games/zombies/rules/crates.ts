import { removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { chance, pick } from '#engine/random';
import type { Arena } from './arena';
import { spotsOf } from './arena';
import type { Emit } from './events';
import type { WeaponId } from './content';
import { WEAPONS } from './content';
import { boost, hasRoomForLife } from './upgrades';
import { canSee } from './walls';
import { equip } from './weapons';
import type { Crate, Player, World } from './world';
import { standing, wavesSurvived } from './world';

const PICKUP_REACH = 36;
const MAX_CRATES = 8;

export function weaponsInPlay({ content, wave }: World): WeaponId[] {
  return WEAPONS.filter((id) => id !== 'pistol' && content.weapons[id].fromWave <= wave.number);
}

/** Before a wave: each weapon not found yet, or else ammunition, and now and then a life. */
export function dropSupplies(world: World, arena: Arena, emit: Emit): void {
  const inPlay = weaponsInPlay(world);
  const goods: Crate['holds'][] = inPlay.filter((id) => world.players[0].ammo[id] === undefined);
  if (goods.length === 0 && inPlay.length > 0) goods.push(pick(world.random, inPlay));
  if (wavesSurvived(world) % world.content.crates.lifeEveryWaves === 0) goods.unshift('life');
  removeWhere(world.crates, (crate) => crate.ticksLeft === null);
  const spots = spotsOf(arena, '+');
  goods.slice(0, spots.length).forEach((holds, index) => {
    const { x, y } = spots[(wavesSurvived(world) + index) % spots.length];
    world.crates.push({ x, y, holds, ticksLeft: null });
    emit({ type: 'crateDropped', x, y });
  });
}

export function maybeDropCrate(world: World, { x, y }: Point, emit: Emit): void {
  const { dropChance, ticks } = world.content.crates;
  const luck = Math.max(...world.players.map((player) => boost(world, player, 'scavenger')));
  if (world.crates.length >= MAX_CRATES || !chance(world.random, dropChance * luck)) return;
  const inPlay = weaponsInPlay(world);
  if (inPlay.length === 0) return;
  world.crates.push({ x, y, holds: pick(world.random, inPlay), ticksLeft: ticks });
  emit({ type: 'crateDropped', x, y });
}

export function collectCrates(world: World, arena: Arena, emit: Emit): void {
  for (const crate of world.crates) {
    if (crate.ticksLeft !== null) crate.ticksLeft--;
    const finder = standing(world).find(
      (player) =>
        distance(player, crate) < PICKUP_REACH * boost(world, player, 'scavenger') &&
        canSee(arena, player, crate),
    );
    if (finder) open(world, crate, finder, emit);
  }
  removeWhere(world.crates, (crate) => crate.ticksLeft === 0);
}

/** Partners share whatever either of them finds. */
function open(world: World, crate: Crate, finder: Player, emit: Emit): void {
  const { holds, x, y } = crate;
  const isNew = holds !== 'life' && finder.ammo[holds] === undefined;
  crate.ticksLeft = 0;
  emit({ type: 'crateTaken', seat: finder.seat, holds, isNew, x, y });
  if (holds === 'life') {
    for (const player of standing(world)) if (hasRoomForLife(world, player)) player.lives++;
    return;
  }
  for (const player of world.players) load(world, player, holds);
  if (isNew || finder.weapon === 'pistol') equip(finder, holds, emit);
}

export function load(world: World, player: Player, weapon: WeaponId): void {
  const rounds = (player.ammo[weapon] ?? 0) + crateRounds(world, player, weapon);
  player.ammo[weapon] = Math.min(capacityOf(world, player, weapon), rounds);
}

export function capacityOf(world: Readonly<World>, player: Player, weapon: WeaponId): number {
  return Math.round(crateRounds(world, player, weapon) * world.content.crates.held);
}

function crateRounds(world: Readonly<World>, player: Player, weapon: WeaponId): number {
  return Math.round(world.content.weapons[weapon].crateAmmo * boost(world, player, 'pockets'));
}
