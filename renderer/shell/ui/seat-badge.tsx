import type { VNode } from 'preact';
import type { Game } from '#games/game';
import './seats.css';

const ARCADE_COLOURS = ['#ffc53d', '#4fd8ff', '#ff8fd0', '#8dff9a'];

export function seatColour(game: Game, player: number): string {
  return game.seatColours?.at(player) ?? ARCADE_COLOURS[player % ARCADE_COLOURS.length];
}

/** "P2", in that player's colour. */
export function SeatBadge({ game, player }: { game: Game; player: number }): VNode {
  return (
    <span class="seat-badge" style={{ '--seat': seatColour(game, player) }}>
      P{player + 1}
    </span>
  );
}
