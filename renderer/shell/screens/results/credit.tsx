import type { VNode } from 'preact';
import type { Seat } from '#formats/run';
import { findPlayer } from '../../state/belongings';
import { Avatar } from '../../ui/avatar';

/** Whose run it was, where nobody needs to type a name. */
export function Credit({ seats }: { seats: readonly Seat[] }): VNode {
  return (
    <p class="row credit">
      {seats.map(({ player, name }) => (
        <b key={player}>
          <Avatar picture={findPlayer(player)?.picture} /> <bdi>{name}</bdi>
        </b>
      ))}
    </p>
  );
}
