// Each night deals from its own part of the deck, so that no one build is there to be had every time.
import { pick } from '#engine/random';
import type { Card } from './content';
import { placeOf, recordOf } from './content';
import type { Player, World } from './world';

/** The suits of the cards that the survivors bring, and then others by luck. */
export function drawSuits({ content, players, random }: World): string[] {
  const all = (content.suits ?? []).map(({ id }) => id);
  const isHeld = (suit: string): boolean =>
    content.cards.some(
      (card, place) => card.suit === suit && players.some(({ cards }) => cards[place] > 0),
    );
  const drawn = all.filter(isHeld);
  while (drawn.length < Math.min(all.length, content.offers.suits ?? all.length))
    drawn.push(
      pick(
        random,
        all.filter((suit) => !drawn.includes(suit)),
      ),
    );
  return drawn;
}

export function isInDeck({ suits }: Readonly<World>, { suit }: Card): boolean {
  return suit === undefined || suits.includes(suit);
}

export function hasWhatItNeeds({ content }: Readonly<World>, player: Player, card: Card): boolean {
  return card.needs?.some((id) => player.cards[placeOf(content.cards, id)] > 0) ?? true;
}

/** The next step of a build comes up more often, or few would ever be finished. */
export function shareOfCard({ content }: Readonly<World>, player: Player, card: number): number {
  const { rarity, needs } = content.cards[card];
  const isFollowUp = needs !== undefined && player.cards[card] === 0;
  return (
    recordOf(content.rarities, rarity).share * (isFollowUp ? (content.offers.followUp ?? 1) : 1)
  );
}
