import type { VNode } from 'preact';
import type { Recording } from '#engine/recording';
import type { Game } from '#games/game';
import { Picture } from '../../ui/art';

/** What each player had gathered by the end. */
export function Build({ game, recording }: { game: Game; recording: Recording }): VNode {
  const builds = recording.start.setup.players.map(
    (_, player) => game.build?.(recording.state, player) ?? [],
  );
  return (
    <>
      {builds.map(
        (parts, player) =>
          parts.length > 0 && (
            <div key={player} class="column">
              <h2>{builds.length > 1 ? `Player ${player + 1}’s build` : 'Your build'}</h2>
              <ul class="final-build">
                {parts.map(({ field, value, name, blurb }, place) => (
                  <li key={place} title={blurb}>
                    <Picture game={game} field={field} value={value} />
                    {name}
                  </li>
                ))}
              </ul>
            </div>
          ),
      )}
    </>
  );
}
