import type { VNode } from 'preact';
import type { Offer } from '#games/game';
import { Card } from '../../ui/cards';
import type { LivePlay } from '../../loop/live-play';

interface OfferProps {
  run: LivePlay;
  player: number;
  offer: Offer;
  onPicked?: () => void;
}

export function OfferCards({ run, player, offer, onPicked }: OfferProps): VNode {
  const title = run.players.seating ? `Player ${player + 1}: ${offer.title}` : offer.title;
  const hasCurrent = offer.current !== undefined;
  return (
    <div class="offer">
      <h2>{title}</h2>
      <div class="offer-cards" role={hasCurrent ? 'radiogroup' : 'group'} aria-label={title}>
        {offer.options.map((option) => (
          <Card
            key={option.value}
            game={run.game}
            field={offer.field}
            option={option}
            chosen={hasCurrent ? option.value === offer.current : undefined}
            full
            onPick={() => {
              run.choose(player, option.choice);
              onPicked?.();
            }}
          />
        ))}
      </div>
    </div>
  );
}
