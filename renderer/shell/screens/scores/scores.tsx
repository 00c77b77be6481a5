import type { VNode } from 'preact';
import { boardOf, nameBoard } from '#runs/boards';
import type { Game } from '#games/game';
import { lastPlan } from '../setup/last-plan';
import type { RouteNamed } from '../../state/routes';
import { arcade, shownGames } from '../../state/store';
import { Tabs } from '../../ui/fields';
import { formatDate } from '../../ui/format';
import { useKept, useLoaded } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { Board } from './run-rows';
import { useBoard } from './use-board';

/** Every board with a score, and each mode's latest even if empty. Daily boards come last. */
async function boardsOf(game: Game): Promise<string[]> {
  const modes = Object.keys(game.rules.modes);
  const latest = modes.flatMap((mode) => boardOf(game, lastPlan(game, mode)) ?? []);
  const keys = [...new Set([...latest, ...(await arcade.listBoards(game.id))])].sort();
  const dayOf = (key: string): string => nameBoard(game, key).daily ?? '9999';
  const modeOf = (key: string): number => modes.indexOf(key.split('/')[1]);
  return keys.sort((a, b) => dayOf(b).localeCompare(dayOf(a)) || modeOf(a) - modeOf(b));
}

function viewOf(game: Game, board?: string): { game: Game; board: string | null } {
  return { game, board: board ?? boardOf(game, lastPlan(game)) };
}

export function Scores({ route }: { route: RouteNamed<'scores'> }): VNode {
  const view = useKept('view', () => viewOf(route.game, route.board));
  const { game, board } = view.value;
  const keys = useLoaded('boards', () => boardsOf(game), [game]) ?? [];
  const runs = useBoard(board);
  const games = [...new Set([...shownGames.value, route.game])];
  const tabs = (
    <Tabs
      label="Game"
      first
      value={game}
      options={games.map((value) => ({ value, name: value.name }))}
      onChange={(other) => (view.value = viewOf(other))}
    />
  );
  return (
    <Page title="High scores" accent={game.colour} aside={tabs} class="scores">
      <div class="board-list" role="radiogroup" aria-label="Board">
        {keys
          .filter((key) => key.startsWith(`${game.id}/`))
          .map((key) => {
            const { title, traits, daily } = nameBoard(game, key);
            return (
              <button
                key={key}
                type="button"
                class="board-name"
                role="radio"
                aria-checked={key === board}
                onClick={() => (view.value = { game, board: key })}
              >
                <b>{daily === null ? title : `Daily, ${formatDate(daily)}`}</b>
                <small>{traits.join(' · ')}</small>
              </button>
            );
          })}
      </div>
      <div class="panel">
        <div class="run-row heading" aria-hidden="true">
          <span class="run-lead" />
          <span class="run-name">Name</span>
          <span class="run-score">{game.scoreLabel}</span>
          <span class="run-detail">Detail</span>
          <span class="run-date">Date</span>
          <span class="icon" />
        </div>
        <Board runs={runs} />
      </div>
    </Page>
  );
}
