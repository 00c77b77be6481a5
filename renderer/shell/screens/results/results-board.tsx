import type { VNode } from 'preact';
import { BOARD_PLACES } from '#formats/limits';
import type { RunSummary } from '#formats/run';
import { compareRuns } from '#formats/run';
import { nameBoard } from '#runs/boards';
import type { Ladder } from '../../house/ladder';
import type { LiveRun } from '../../session/live-run';
import { saver } from '../../session/saving';
import { arcade } from '../../state/store';
import { useKept, useLoaded } from '../../ui/hooks';
import { Board } from '../scores/run-rows';

const SHOWN_ROWS = 4;
const ROWS_ABOVE = 2;

interface Rows {
  runs: RunSummary[];
  skipped: number;
}

async function readRowsAround(run: RunSummary, board: string, house: RunSummary[]): Promise<Rows> {
  await saver.whenAllSent();
  const { place, total } = (await arcade.readPlace(run.id)) ?? { place: 1, total: 0 };
  const row = place - 1 + house.filter((bot) => compareRuns(bot, run) < 0).length;
  const skipped = Math.max(0, Math.min(row - ROWS_ABOVE, total + house.length - SHOWN_ROWS));
  const first = Math.floor(skipped / BOARD_PLACES);
  const pages = await Promise.all(
    [first, first + 1].map((page) => arcade.readBoard(board, { page, house })),
  );
  const runs = pages.flatMap((page) => page.runs).slice(skipped % BOARD_PLACES);
  return { runs: runs.slice(0, SHOWN_ROWS), skipped };
}

interface ResultsBoardProps {
  run: LiveRun;
  board: string;
  ladder: Ladder | null;
}

/** The rows around this run's own. */
export function ResultsBoard({ run: { game, session }, board, ladder }: ResultsBoardProps): VNode {
  const name = useKept('name', () => '');
  const finished = session.finished.value;
  const house = ladder?.runs.value;
  const rows = useLoaded(
    'rows',
    async () => finished && readRowsAround(finished, board, house ?? []),
    [finished, house, name.value],
  );
  const { daily, title, traits } = nameBoard(game, board);
  const heading = session.plan.value.level?.name ?? (daily ? 'Daily' : title);
  return (
    <div class="column results-board" data-ready={rows !== null}>
      <h2>{[heading, ...traits].join(' · ')}</h2>
      <Board
        runs={rows?.runs ?? []}
        skipped={rows?.skipped}
        ladder={ladder}
        places={SHOWN_ROWS}
        brief
        currentId={finished?.id}
      />
    </div>
  );
}
