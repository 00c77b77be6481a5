import { wholeBetween } from '#engine/random';
import type { Emit } from './events';
import type { Boost, Player, UpgradeId, World } from './world';

const UPGRADES: readonly UpgradeId[] = [
  'trigger',
  'boots',
  'powder',
  'pockets',
  'scavenger',
  'punch',
  'blast',
  'dazzle',
  'drill',
  'medkit',
];
const OFFERED = 3;
/** However often an upgrade is taken, it never gives more than this many times its first gain. */
const GAIN_LIMIT = 4;

/** A multiplier: 1 without the upgrade, and each further level adds less than the one before. */
export function boost(world: Readonly<World>, player: Player, upgrade: Boost): number {
  const level = player.upgrades[upgrade] ?? 0;
  return 1 + (world.content.upgrades[upgrade] * GAIN_LIMIT * level) / (level + GAIN_LIMIT - 1);
}

export function hasRoomForLife({ content, difficulty }: World, player: Player): boolean {
  const { lives, spareLives } = content.player;
  return player.lives < lives + spareLives + content.difficulties[difficulty].extraLives;
}

export function dealOffer(world: World, player: Player): void {
  const wantsLife = !player.endless && hasRoomForLife(world, player);
  const deck = UPGRADES.filter((upgrade) => upgrade !== 'medkit' || wantsLife);
  player.offer = [];
  while (player.offer.length < OFFERED) {
    player.offer.push(...deck.splice(wholeBetween(world.random, 0, deck.length - 1), 1));
  }
}

/** `choice` counts from 1. One that is not on offer does nothing. */
export function takeUpgrade(world: World, player: Player, choice: number, emit: Emit): void {
  if (choice < 1 || choice > player.offer.length) return;
  const upgrade = player.offer[choice - 1];
  player.offer = [];
  player.upgrades[upgrade] = (player.upgrades[upgrade] ?? 0) + 1;
  if (upgrade === 'medkit' && hasRoomForLife(world, player)) player.lives++;
  emit({ type: 'upgradeTaken', seat: player.seat, upgrade });
}
