// Dealing cards, and what holding them adds up to.
import { clamp } from '#engine/maths';
import { TAU } from '#engine/trig';
import type { Card, Content, Stat } from './content';
import { hasWhatItNeeds, isInDeck, shareOfCard } from './deck';
import { drawByWeight, placesWhere } from './draw';
import type { Emit } from './events';
import { STATS } from './knobs/cards';
import type { Player, World } from './world';

/** The `choice` that asks for other cards. The cards themselves count from 1. */
export const REROLL = 9;
const [LEAST_BOOST, MOST_BOOST] = [0.2, 8];
const HELPER_RADIUS = 11;
const MAX_HELPERS = 24;

function hasRoomForLife({ content, difficulty }: World, player: Player): boolean {
  const { lives, spareLives } = content.player;
  return player.lives < lives + spareLives + content.difficulties[difficulty].extraLives;
}

export function gainLife(world: World, player: Player, emit: Emit): void {
  if (!hasRoomForLife(world, player)) return;
  player.lives++;
  emit({ type: 'lifeGained', seat: player.seat, x: player.x, y: player.y });
}

function canBeOffered(world: World, player: Player, card: Card, place: number): boolean {
  const { most = Infinity, lives = 0 } = card;
  if (player.cards[place] >= most) return false;
  if (lives > 0 && (player.endless || !hasRoomForLife(world, player))) return false;
  if (player.lives + lives < 1) return false;
  return isInDeck(world, card) && hasWhatItNeeds(world, player, card);
}

/** The cards that it replaces are left out. */
export function dealOffer(world: World, player: Player): void {
  const { cards, offers } = world.content;
  const fit = placesWhere(cards, (card, place) => canBeOffered(world, player, card, place));
  const fresh = fit.filter((card) => !player.offer.includes(card));
  const deck = fresh.length > 0 ? fresh : fit;
  const shareOf = (card: number): number => shareOfCard(world, player, card);
  player.offer = [];
  while (player.offer.length < offers.cards && deck.length > 0) {
    const card = drawByWeight(world.random, deck, shareOf) ?? deck[0];
    player.offer.push(...deck.splice(deck.indexOf(card), 1));
  }
}

/** A choice that is not on offer does nothing. */
export function answerOffer(world: World, player: Player, choice: number, emit: Emit): void {
  if (choice === REROLL && player.offer.length > 0 && player.rerolls > 0) {
    player.rerolls--;
    dealOffer(world, player);
    emit({ type: 'offerRerolled', seat: player.seat });
  }
  if (choice < 1 || choice > player.offer.length) return;
  const card = player.offer[choice - 1];
  player.offer = [];
  giveCard(world, player, card, emit);
  emit({ type: 'cardTaken', seat: player.seat, card: world.content.cards[card].id });
  if (player.picksOwed === 0) return;
  player.picksOwed--;
  dealOffer(world, player);
}

export function giveCard(world: World, player: Player, card: number, emit: Emit): void {
  const {
    lives = 0,
    pierce = 0,
    bounces = 0,
    homingRadians = 0,
    morePicks = 0,
    tricks = [],
    helpers = [],
  } = world.content.cards[card];
  const { seat, x, y } = player;
  const isFirstCopy = player.cards[card]++ === 0;
  player.boosts = boostsOf(world.content, player);
  player.pierce += pierce;
  player.bounces += bounces;
  player.homingRadians += homingRadians;
  if (isFirstCopy) {
    player.picksOwed += morePicks;
    player.tricks.push(...tricks.map(({ when }, trick) => ({ card, trick, when, count: 0 })));
  }
  for (let life = 0; life < lives; life++) gainLife(world, player, emit);
  if (lives < 0 && !player.endless) player.lives = Math.max(1, player.lives + lives);
  for (let helper = 0; helper < helpers.length && world.helpers.length < MAX_HELPERS; helper++) {
    const radians = ((helper + (player.cards[card] - 1) / 2) * TAU) / helpers.length;
    world.helpers.push({
      seat,
      card,
      helper,
      x,
      y,
      lastX: x,
      lastY: y,
      radius: HELPER_RADIUS,
      radians,
      restTicks: 0,
    });
  }
}

/** Multipliers, which are 1 to begin with. Each copy of a card adds less than the one before. */
export function boostsOf(
  { cards, survivors, offers }: Content,
  player: Pick<Player, 'survivor' | 'cards'>,
): Record<Stat, number> {
  const boosts = Object.fromEntries(STATS.map((stat) => [stat, 1])) as Record<Stat, number>;
  const { gainLimit } = offers;
  const apply = (list: Card['boosts'] = [], copies = 1): void => {
    for (const { stat, amount } of list) {
      const gain = (amount * gainLimit * copies) / (copies + gainLimit - 1);
      boosts[stat] = clamp(boosts[stat] * (1 + gain), LEAST_BOOST, MOST_BOOST);
    }
  };
  apply(survivors[player.survivor].boosts);
  player.cards.forEach((copies, card) => {
    if (copies > 0) apply(cards[card].boosts, copies);
  });
  return boosts;
}
