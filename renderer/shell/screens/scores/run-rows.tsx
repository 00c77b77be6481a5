import type { ComponentChildren, VNode } from 'preact';
import { BOARD_PLACES } from '#formats/limits';
import { playersIn } from '#formats/players';
import type { RunSummary } from '#formats/run';
import { compareRuns } from '#formats/run';
import { HouseFace } from '../../house/house-face';
import type { Ladder } from '../../house/ladder';
import { isHouseRun } from '../../house/ladder';
import { watchRun } from '../../session/stored-runs';
import { players } from '../../state/belongings';
import { shownName } from '../../state/people';
import { rebuilding } from '../../state/store';
import { Avatar } from '../../ui/avatar';
import { formatDate } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { Rebuilding } from './rebuilding';
import { detailOf, measureOf, scoreOf } from './run-words';
import { Tags } from './tags';
import './boards.css';

/** The pictures of whoever played a run, as far as they are known. */
export function Faces({ run, fallback }: { run: RunSummary; fallback?: VNode }): VNode {
  if (isHouseRun(run)) return <HouseFace name={run.name} />;
  const faces = playersIn(run, players.value).flatMap((player) =>
    player ? <Avatar key={player.id} picture={player.picture} /> : [],
  );
  return <>{faces.length > 0 ? faces : fallback}</>;
}

interface RowProps {
  run: RunSummary;
  /** A place on a board, or what was played. */
  lead: ComponentChildren;
  isCurrent?: boolean;
  /** With no detail beside it, the score has to be what the board is sorted by. */
  brief?: boolean;
}

export function RunRow({ run, lead, isCurrent, brief }: RowProps): VNode {
  const isHouse = isHouseRun(run);
  return (
    <button
      type="button"
      class={`run-row ${isHouse ? 'house' : ''}`}
      data-run-id={isHouse ? undefined : run.id}
      aria-current={isCurrent}
      title="Watch the replay"
      onClick={() => void watchRun(run.id)}
    >
      <span class="run-lead">{lead}</span>
      <span class="run-name">
        <Faces run={run} /> <bdi>{shownName(run)}</bdi> <Tags run={run} />
      </span>
      <span class="run-score">{brief ? measureOf(run).words : scoreOf(run)}</span>
      <small class="run-detail">{detailOf(run)}</small>
      <small class="run-date">{!isHouse && formatDate(run.date)}</small>
      <Icon name="play" />
    </button>
  );
}

interface BoardProps {
  /** With the ladder's runs among them. */
  runs: readonly RunSummary[];
  ladder?: Ladder | null;
  /** How many rows to draw. */
  places?: number;
  /** How many rows come before these. */
  skipped?: number;
  /** Leaves out the detail and the date, for a narrow place. */
  brief?: boolean;
  currentId?: string;
}

/** Only people hold places, so that no place changes as bots arrive. Empty ones are drawn too, as something to aim for. */
export function Board(props: BoardProps): VNode {
  const { runs, ladder, places = BOARD_PLACES, skipped = 0, brief, currentId } = props;
  const isPerson = (run: RunSummary): boolean => !isHouseRun(run);
  const hasPeople = skipped > 0 || runs.some(isPerson);
  if (!hasPeople && rebuilding.value) return <Rebuilding />;
  const [top] = runs;
  const houseAbove = ladder?.runs.value.filter(
    (run) => runs.length > 0 && compareRuns(run, top) < 0,
  );
  let place = skipped - (skipped > 0 ? (houseAbove?.length ?? 0) : 0);
  const awaited = runs.length < places ? ladder?.awaited.value : undefined;
  const vacancies = Math.max(0, places - runs.length - (awaited ? 1 : 0));
  return (
    <ol class={`board ${brief ? 'brief' : ''}`}>
      {runs.slice(0, places).map((run) => (
        <li key={run.id} data-place={isPerson(run) ? ++place : undefined}>
          <RunRow
            {...{ run, brief }}
            lead={isPerson(run) && String(place)}
            isCurrent={run.id === currentId}
          />
        </li>
      ))}
      {awaited && (
        <li key="awaited">
          <div class="run-row vacant">
            <span class="run-lead" />
            <span class="run-name">
              <HouseFace name={awaited} /> {awaited} is playing…
            </span>
          </div>
        </li>
      )}
      {Array.from({ length: vacancies }, (_, vacancy) => (
        <li key={vacancy}>
          <div class="run-row vacant">
            <span class="run-lead">{place + vacancy + 1}</span>
            <span class="run-name">{!hasPeople && vacancy === 0 && 'No score yet'}</span>
          </div>
        </li>
      ))}
    </ol>
  );
}
