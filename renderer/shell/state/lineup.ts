// Who sits in which seat. The first seat is the current player's unless a run has it otherwise.
import { computed, signal } from '@preact/signals';
import { MAX_PLAYERS } from '#formats/limits';
import { ownersOf } from '#formats/players';
import type { RunSummary } from '#formats/run';
import type { Who } from './belongings';
import { current, findPlayer, hasPlayers, PARTNER, players, VISITOR } from './belongings';

const chosen = signal<readonly Who[]>([]);

/** One for every seat that a game can have. */
export const lineup = computed((): readonly Who[] =>
  Array.from({ length: MAX_PLAYERS }, (_, seat) => {
    const who = chosen.value.at(seat);
    const isHere = who === VISITOR || who === PARTNER || (who !== undefined && findPlayer(who));
    if (isHere) return who;
    return seat === 0 ? current.value : PARTNER;
  }),
);

/** Gives the current player the first seat again. Whoever played beside them stays. */
export function resetLineup(): void {
  const others = lineup.peek().filter((who) => who !== current.peek() && findPlayer(who));
  const hadCompany = lineup.peek().includes(current.peek());
  chosen.value = [current.peek(), ...(hadCompany ? others : [])];
}

/** Nobody sits twice: a player who has another seat changes places. */
export function takeSeat(seat: number, who: Who): void {
  const before = lineup.peek();
  chosen.value = before.map((each, at) => (at === seat ? who : each === who ? before[seat] : each));
}

/** Each moves one seat along, as their devices do. */
export function swapLineup(): void {
  const [first, ...rest] = lineup.peek();
  if (hasPlayers.peek()) chosen.value = [...rest, first];
}

/** For when the second seat's device takes the first. Unless they were picked, it is the same person. */
export function moveSecondUp(): void {
  if (findPlayer(lineup.peek()[1])) swapLineup();
}

/** Seats those who began a run, to go on with it. */
export function seatOwnersOf(run: RunSummary): void {
  if (!hasPlayers.peek()) return;
  chosen.value = ownersOf(run, players.peek()).map(
    (owner, seat) => owner?.id ?? (seat === 0 ? VISITOR : PARTNER),
  );
}
