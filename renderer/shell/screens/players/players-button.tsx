import type { VNode } from 'preact';
import { current, hasPlayers } from '../../state/belongings';
import { nameOfPerson } from '../../state/people';
import { everyone } from '../../state/roster';
import { open } from '../../state/routes';
import { Avatar } from '../../ui/avatar';
import './players.css';

/** The lobby's way to the players, which also shows whose turn it is. */
export function PlayersButton(): VNode {
  const picture = everyone.value.find(({ id }) => id === current.value)?.picture;
  return (
    <button
      type="button"
      class="button quiet players-button"
      aria-label="Players"
      onClick={() => open({ name: 'players' })}
    >
      <Avatar picture={picture} />
      <span>
        {hasPlayers.value ? (
          <>
            <small>Players</small>
            <b dir="auto">{nameOfPerson(current.value)}</b>
          </>
        ) : (
          'Players'
        )}
      </span>
    </button>
  );
}
