import type { VNode } from 'preact';
import { BOARD_PLACES } from '#formats/limits';
import type { Mark, RunSummary } from '#formats/run';
import { findGame } from '#games/catalogue';
import { watchRun } from '../../session/stored-runs';
import { formatDate } from '../../ui/format';
import { Icon } from '../../ui/icon';
import './boards.css';

const MARK_NAMES: Record<Mark, string> = {
  assisted: 'Assisted',
  xray: 'X-ray',
  practice: 'Practice',
  workshop: 'Workshop',
};

export function scoreOf({ game, result }: RunSummary): string {
  if (result.rank === null) return 'Unfinished';
  return findGame(game)?.formatScore(result.score) ?? String(result.score);
}

export function detailOf({ game, result }: RunSummary): string {
  return result.detail ?? findGame(game)?.describe(result.stats) ?? '';
}

export function Tags({ run }: { run: RunSummary }): VNode {
  const tags = [
    ...(run.origin === 'guest' ? ['Guest'] : []),
    ...(run.daily === null ? [] : ['Daily']),
    ...run.marks.map((mark) => MARK_NAMES[mark]),
    ...(run.variant === null ? [] : [run.variant]),
  ];
  return (
    <>
      {tags.map((tag, place) => (
        <bdi key={place} class="tag">
          {tag}
        </bdi>
      ))}
    </>
  );
}

interface RowProps {
  run: RunSummary;
  /** A place on a board, or the name of the game. */
  lead: string;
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
        <bdi>{run.name}</bdi> <Tags run={run} />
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
  /** Leaves out the detail and the date, for a narrow place. */
  brief?: boolean;
  currentId?: string;
}

/** Its empty places are drawn too, as something to aim for. */
export function Board({ runs, places = BOARD_PLACES, brief, currentId }: BoardProps): VNode {
  return (
    <ol class={`board ${brief ? 'brief' : ''}`}>
      {Array.from({ length: places }, (_, place) => {
        const run = runs.at(place);
        return (
          <li key={run?.id ?? place}>
            {run ? (
              <RunRow run={run} lead={String(place + 1)} isCurrent={run.id === currentId} />
            ) : (
              <div class="run-row vacant">
                <span class="run-lead">{place + 1}</span>
                <span class="run-name">{runs.length === 0 && place === 0 && 'No score yet'}</span>
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
