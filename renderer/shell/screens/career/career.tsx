import type { VNode } from 'preact';
import type { Career, Whose } from '#formats/bridge';
import type { Game } from '#games/game';
import { GAMES } from '#games/index';
import { useLadderOfBoard } from '../../house/board-plan';
import { saver } from '../../session/saving';
import { runsOfPerson } from '../../state/people';
import { everyone } from '../../state/roster';
import type { RouteNamed } from '../../state/routes';
import { arcade, shownGames } from '../../state/store';
import { Avatar } from '../../ui/avatar';
import { Tabs } from '../../ui/fields';
import { formatTicks } from '../../ui/format';
import { useKept, useLoaded } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { grouped } from '../scores/board-list';
import { RunRow } from '../scores/run-rows';
import { Group } from '../scores/scores';
import { CareerChart } from './career-chart';
import './career.css';

const SHOWN_BESTS = 3;

/** A player's scores over time. It opens on the board that they played last. */
export function CareerScreen({ route: { who } }: { route: RouteNamed<'career'> }): VNode {
  const player = everyone.value.find(({ id }) => id === who);
  const whose = runsOfPerson(who);
  const list = async (): Promise<string[]> => {
    await saver.whenAllSent();
    return arcade.listCareers(whose);
  };
  const played = useLoaded('boards', list, [who]);
  const view = useKept<{ game?: Game; board?: string }>('view', () => ({}));
  const isOf = (key: string | undefined, { id }: Game): boolean => key?.split('/')[0] === id;
  const game =
    view.value.game ?? GAMES.find((each) => isOf(played?.at(0), each)) ?? shownGames.value[0];
  const keys = played?.filter((key) => isOf(key, game)) ?? [];
  const board = view.value.board ?? keys.at(0) ?? null;
  const groups = useLoaded(`groups ${game.id}`, () => grouped(game, keys), [keys.join()]);
  const tabs = played && (
    <Tabs
      label="Game"
      value={game}
      options={[...new Set([...shownGames.value, game])].map((value) => ({
        value,
        name: value.name,
      }))}
      onChange={(other) => (view.value = { game: other })}
    />
  );
  return (
    <Page title={player?.name ?? ''} accent={game.colour} aside={tabs} class="scores career">
      {played && board === null && (
        <p class="empty">
          <Icon name="chart" /> No scores in {game.name} yet. Each run will be a dot on a chart
          here.
        </p>
      )}
      {board !== null && (
        <>
          <div class="board-list" role="radiogroup" aria-label="Board">
            {groups?.map((group) => (
              <Group
                key={`${game.id} ${group.title}`}
                {...{ game, group, board }}
                onPick={(key) => (view.value = { game, board: key })}
              />
            ))}
          </div>
          <BoardCareer {...{ game, board, whose }} face={<Avatar picture={player?.picture} />} />
        </>
      )}
    </Page>
  );
}

interface BoardCareerProps {
  game: Game;
  board: string;
  whose: Whose;
  face: VNode;
}

function BoardCareer({ game, board, whose, face }: BoardCareerProps): VNode {
  const ladder = useLadderOfBoard(game, board);
  const read = async (): Promise<Career & { board: string }> => ({
    ...(await arcade.readCareer(board, whose)),
    board,
  });
  const career = useLoaded('career', read, [board]);
  if (career?.board !== board || career.total === 0) return <div class="panel column" />;
  const { total, victories, ticks, points } = career;
  const bests = points
    .filter(({ wasBest }) => wasBest)
    .slice(-SHOWN_BESTS)
    .reverse();
  const figures = {
    [total === 1 ? 'run' : 'runs']: total.toLocaleString(),
    won: victories.toLocaleString(),
    played: formatTicks(ticks),
  };
  return (
    <div class="panel column">
      <p class="row career-figures">
        {face}
        {Object.entries(figures).map(([name, figure]) => (
          <span key={name}>
            <b>{figure}</b> <small>{name}</small>
          </span>
        ))}
      </p>
      <CareerChart career={career} house={ladder?.runs.value ?? []} />
      <h2>Latest bests</h2>
      <ol class="board">
        {bests.map(({ run }) => (
          <li key={run.id}>
            <RunRow run={run} lead={<span class="chart-dot best" />} />
          </li>
        ))}
      </ol>
    </div>
  );
}
