import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Game } from '#games/game';
import { means } from '../../input/commands';
import { lastDevice } from '../../input/device';
import { closeGaps, leave, openSeating, takenSeats } from '../../input/joining';
import { usePresses } from '../../input/presses';
import type { Seating } from '../../input/seats';
import { ALONE, reservePads } from '../../input/seats';
import { useKept } from '../../ui/hooks';
import { SeatBar } from '../../ui/seat-bar';

/** As many seats as the game's roomiest mode has. */
export function useSeating(game: Game): Signal<Seating> {
  const seats = Math.max(...Object.values(game.rules.modes).map(({ maxPlayers }) => maxPlayers));
  return useKept('seating', () => openSeating(seats, lastDevice.peek()));
}

/** Those who will play. With nobody seated, that is whoever presses Play. */
export function playersIn(game: Game, mode: string, seating: Seating): Seating {
  const taken = takenSeats(seating).slice(0, game.rules.modes[mode].maxPlayers);
  return taken.length > 0 ? taken : ALONE;
}

interface SeatsProps {
  game: Game;
  mode: string;
  seating: Signal<Seating>;
}

export function Seats({ game, mode, seating }: SeatsProps): VNode | null {
  const { name, maxPlayers } = game.rules.modes[mode];
  const reseat = (next: Seating): void => {
    seating.value = closeGaps(next);
    reservePads(takenSeats(next));
  };
  // A guest who backs out gives up their own seat, and not everyone's screen.
  usePresses(({ binding, device }) => {
    const player = seating.value.findIndex((seat) => seat.device === device);
    const backsOut = device.kind === 'pad' && player > 0 && means(binding, 'back');
    if (backsOut) reseat(leave(seating.value, player));
    return backsOut;
  });
  if (seating.value.length === 1) return null;
  return (
    <SeatBar
      game={game}
      seating={seating.value}
      onChange={reseat}
      picksPlayers
      excuseFor={(player) => (player < maxPlayers ? null : `Sits out ${name}`)}
    />
  );
}
