import type { Style } from '#engine/bot';
import type { Random } from '#engine/random';
import { wholeBetween } from '#engine/random';
import { REROLL } from '../rules/cards';
import type { Card } from '../rules/content';
import type { Player, World } from '../rules/world';

/** What a practised player reaches for, from the first. Any other card comes after these. */
const FAVOURITES = [
  'tempest',
  'reaper',
  'sentry',
  'firestorm',
  'sunspot',
  'party-favour',
  'bloodhound',
  'full-metal',
  'avalanche',
  'whirlwind',
  'hockey-mask',
  'bone-shrapnel',
  'dead-short',
  'ricochet',
  'wildfire',
  'corpse-candle',
  'thunderclap',
  'shatter',
  'pilot-light',
  'arc-lamp',
  'cluster',
  'dum-dums',
  'adrenaline',
  'whistle',
  'icicles',
  'second-wind',
  'waste-not',
  'powder-monkey',
  'turret',
  'napalm',
  'sawn-off',
  'bloodrush',
  'burning-glass',
  'storm-jar',
  'steel-tips',
  'dragon-rounds',
  'tunnel-vision',
  'jump-leads',
  'firecrackers',
  'cold-snap',
  'dazzle',
  'hot-loads',
  'quick-hands',
  'moonbeam',
  'trident',
  'cold-iron',
  'static',
  'second-nature',
  'cannonball',
  'gun-dance',
  'dog',
  'strays',
  'mines',
  'caltrops',
  'saws',
  'capacitor',
  'scavenger',
];
/** An offer with nothing this high on the list is worth a reroll. */
const GOOD_ENOUGH = 36;

export function choiceOf(
  { content }: Readonly<World>,
  player: Player,
  { picks, risk }: Style,
  random: Random,
): number {
  if (picks === 'random') return wholeBetween(random, 1, player.offer.length);
  const ranks = player.offer.map((card) => rankOf(content.cards[card], player, risk));
  const best = Math.min(...ranks);
  return best > GOOD_ENOUGH && player.rerolls > 0 ? REROLL : ranks.indexOf(best) + 1;
}

function rankOf({ id, lives = 0, hasPrice }: Card, player: Player, risk: Style['risk']): number {
  if (lives > 0) return player.lives <= 2 || risk === 'safe' ? -2 : GOOD_ENOUGH;
  if (hasPrice && risk === 'greedy') return -1;
  const isShunned = !FAVOURITES.includes(id) || (hasPrice && risk === 'safe');
  return isShunned ? FAVOURITES.length + Number(hasPrice ?? false) : FAVOURITES.indexOf(id);
}
