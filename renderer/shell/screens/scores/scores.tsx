import type { VNode } from 'preact';
import { BOARD_PLACES } from '#formats/limits';
import type { Game } from '#games/game';
import { nameBoard } from '#runs/boards';
import { useLadderOfBoard } from '../../house/board-plan';
import type { RouteNamed } from '../../state/routes';
import { shownGames } from '../../state/store';
import { Tabs } from '../../ui/fields';
import { formatDate } from '../../ui/format';
import { useKept, useLoaded } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import type { BoardGroup } from './board-list';
import { listBoards } from './board-list';
import { BoardControls, useBoardRows } from './board-rows';
import { Board } from './run-rows';

export function Scores({ route }: { route: RouteNamed<'scores'> }): VNode {
  const view = useKept('view', () => ({ game: route.game, picked: route.board }));
  const { game, picked } = view.value;
  const loaded = useLoaded('boards', () => listBoards(game), [game]);
  const list = loaded?.game === game ? loaded : null;
  const board = picked ?? list?.next ?? null;
  const ladder = useLadderOfBoard(game, board);
  const rows = useBoardRows(board, ladder);
  const games = [...new Set([...shownGames.value, route.game])];
  const tabs = (
    <Tabs
      label="Game"
      first
      value={game}
      options={games.map((value) => ({ value, name: value.name }))}
      onChange={(other) => (view.value = { game: other, picked: undefined })}
    />
  );
  return (
    <Page
      title="High scores"
      accent={game.colour}
      aside={tabs}
      actions={<BoardControls rows={rows} />}
      class="scores"
    >
      <div class="board-list" role="radiogroup" aria-label="Board">
        {list?.groups.map((group) => (
          <Group
            key={`${game.id} ${group.title}`}
            {...{ game, group, board }}
            onPick={(key) => (view.value = { game, picked: key })}
          />
        ))}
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
        <Board runs={rows.runs} ladder={ladder} skipped={rows.page * BOARD_PLACES} />
      </div>
    </Page>
  );
}

interface GroupProps {
  game: Game;
  group: BoardGroup;
  board: string | null;
  onPick: (key: string) => void;
}

export function Group({ game, group: { title, keys, levels }, board, onPick }: GroupProps): VNode {
  const isOpen = useKept(`${game.id} ${title}`, () => title === null || keys.includes(board ?? ''));
  return (
    <>
      {title !== null && (
        <button
          type="button"
          class="board-group"
          aria-expanded={isOpen.value}
          onClick={() => (isOpen.value = !isOpen.value)}
        >
          <Icon name="next" /> {title} <small>{keys.length}</small>
        </button>
      )}
      {isOpen.value &&
        keys.map((key) => {
          const { title, traits, daily } = nameBoard(game, key);
          return (
            <button
              key={key}
              type="button"
              class="board-name"
              role="radio"
              aria-checked={key === board}
              onClick={() => onPick(key)}
            >
              <b>
                {daily === null ? (
                  <bdi>{levels.get(key)?.name ?? title}</bdi>
                ) : (
                  `Daily, ${formatDate(daily)}`
                )}
              </b>
              <small>{traits.join(' · ')}</small>
            </button>
          );
        })}
    </>
  );
}
