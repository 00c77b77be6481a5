import type { VNode } from 'preact';
import type { Recording } from '#engine/recording';
import type { Game } from '#games/game';
import { Build } from '../../ui/build';

/** What each player had gathered by the end. */
export function Builds({ game, recording }: { game: Game; recording: Recording }): VNode {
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
              <Build game={game} parts={parts} />
            </div>
          ),
      )}
    </>
  );
}
