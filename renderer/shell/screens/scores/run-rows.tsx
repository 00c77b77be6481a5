import type { ComponentChildren, VNode } from 'preact';
import { BOARD_PLACES } from '#formats/limits';
import { playersIn } from '#formats/players';
import type { RunSummary } from '#formats/run';
import { watchRun } from '../../session/stored-runs';
import { players } from '../../state/belongings';
import { shownName } from '../../state/people';
import { rebuilding } from '../../state/store';
import { Avatar } from '../../ui/avatar';
import { formatDate } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { Rebuilding } from './rebuilding';
import { detailOf, scoreOf } from './run-words';
import { Tags } from './tags';
import './boards.css';

interface RowProps {
  run: RunSummary;
  /** A place on a board, or what was played. */
  lead: ComponentChildren;
  isCurrent?: boolean;
}

export function RunRow({ run, lead, isCurrent }: RowProps): VNode {
  return (
    <button
      type="button"
      class="run-row"
      data-run-id={run.id}
      aria-current={isCurrent}
      title="Watch the replay"
      onClick={() => void watchRun(run.id)}
    >
      <span class="run-lead">{lead}</span>
      <span class="run-name">
        {playersIn(run, players.value).map(
          (player) => player && <Avatar key={player.id} picture={player.picture} />,
        )}{' '}
        <bdi>{shownName(run)}</bdi> <Tags run={run} />
      </span>
      <span class="run-score">{scoreOf(run)}</span>
      <small class="run-detail">{detailOf(run)}</small>
      <small class="run-date">{formatDate(run.date)}</small>
      <Icon name="play" />
    </button>
  );
}

interface BoardProps {
  runs: readonly RunSummary[];
  places?: number;
  /** How many rows come before these. */
  skipped?: number;
  /** Leaves out the detail and the date, for a narrow place. */
  brief?: boolean;
  currentId?: string;
}

/** Its empty places are drawn too, as something to aim for. */
export function Board({
  runs,
  places = BOARD_PLACES,
  skipped = 0,
  brief,
  currentId,
}: BoardProps): VNode {
  if (runs.length === 0 && rebuilding.value) return <Rebuilding />;
  return (
    <ol start={skipped + 1} class={`board ${brief ? 'brief' : ''}`}>
      {Array.from({ length: places }, (_, place) => {
        const run = runs.at(place);
        return (
          <li key={run?.id ?? place}>
            {run ? (
              <RunRow
                run={run}
                lead={String(skipped + place + 1)}
                isCurrent={run.id === currentId}
              />
            ) : (
              <div class="run-row vacant">
                <span class="run-lead">{skipped + place + 1}</span>
                <span class="run-name">{runs.length === 0 && place === 0 && 'No score yet'}</span>
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
