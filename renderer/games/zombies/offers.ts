// The cards as the shell shows them: on offer, and in a player's build.
import type { BuildPart, Offer, Option } from '#games/game';
import { REROLL } from './rules/cards';
import type { Content } from './rules/content';
import { recordOf } from './rules/content';
import { placesWhere } from './rules/draw';
import type { World } from './rules/world';
import { wavesSurvived } from './rules/world';

const PRICE_COLOUR = '#ff6b7d';

/** The value holds the card's whole look, so that its picture can be painted with no content at hand. */
function optionOf({ cards, rarities, suits = [] }: Content, card: number, copies: number): Option {
  const { id, name, blurb, look, rarity, suit, hasPrice, lives } = cards[card];
  const grade = recordOf(rarities, rarity);
  const worth = hasPrice ? 'Has a price' : grade.name;
  const tag = {
    label: suit ? `${recordOf(suits, suit).name} · ${worth}` : worth,
    colour: hasPrice ? PRICE_COLOUR : grade.colour,
  };
  return {
    value: [id, look.colour.slice(1), ...look.motifs].join('.'),
    name: copies > 1 && !lives ? `${name} ${copies}` : name,
    blurb,
    ...(hasPrice || rarities.length > 1 ? { tag } : {}),
  };
}

/** The first offer of a night names its suits. */
function titleOf(world: Readonly<World>, picksOwed: number): string {
  const names = world.suits.map((suit) => recordOf(world.content.suits ?? [], suit).name);
  if (picksOwed > 0) return `Choose a card, and then ${picksOwed} more`;
  const isNews = wavesSurvived(world) === 1 && names.length < (world.content.suits?.length ?? 0);
  return isNews ? `Tonight’s cards: ${names.join(', ')}` : 'Choose a card';
}

export function pendingOffer(world: Readonly<World>, seat: number): Offer | null {
  const { content, players } = world;
  const { offer, cards, rerolls, picksOwed } = players[seat];
  if (offer.length === 0) return null;
  return {
    title: titleOf(world, picksOwed),
    field: 'card',
    options: offer.map((card, index) => ({
      ...optionOf(content, card, cards[card] + 1),
      choice: index + 1,
    })),
    ...(rerolls > 0 ? { extra: { label: `Reroll (${rerolls} left)`, choice: REROLL } } : {}),
  };
}

/** A card that only gave a life has been used up. */
export function build({ content, players }: Readonly<World>, seat: number): BuildPart[] {
  const { cards } = players[seat];
  return placesWhere(content.cards, ({ lives = 0 }, card) => cards[card] > 0 && lives <= 0).map(
    (card) => ({ ...optionOf(content, card, cards[card]), field: 'card' }),
  );
}
