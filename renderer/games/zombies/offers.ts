// The cards as the shell shows them: on offer, and in a player's build.
import type { BuildPart, Offer, Option } from '#games/game';
import { REROLL } from './rules/cards';
import type { Content } from './rules/content';
import { recordOf } from './rules/content';
import { placesWhere } from './rules/draw';
import type { World } from './rules/world';

const PRICE_COLOUR = '#ff6b7d';

/** The value holds the card's whole look, so that its picture can be painted with no content at hand. */
function optionOf({ cards, rarities }: Content, card: number, copies: number): Option {
  const { id, name, blurb, look, rarity, hasPrice, lives } = cards[card];
  const grade = recordOf(rarities, rarity);
  const tag = hasPrice
    ? { label: 'Has a price', colour: PRICE_COLOUR }
    : { label: grade.name, colour: grade.colour };
  return {
    value: [id, look.colour.slice(1), ...look.motifs].join('.'),
    name: copies > 1 && !lives ? `${name} ${copies}` : name,
    blurb,
    ...(hasPrice || rarities.length > 1 ? { tag } : {}),
  };
}

export function pendingOffer({ content, players }: Readonly<World>, seat: number): Offer | null {
  const { offer, cards, rerolls, picksOwed } = players[seat];
  if (offer.length === 0) return null;
  return {
    title: picksOwed > 0 ? `Choose a card, and then ${picksOwed} more` : 'Choose a card',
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
