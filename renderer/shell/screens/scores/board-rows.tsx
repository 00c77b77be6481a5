// Which of a board's rows are shown: whose, and which ten.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { BoardQuery, RunPage } from '#formats/bridge';
import { BOARD_PLACES } from '#formats/limits';
import type { Ladder } from '../../house/ladder';
import { saver } from '../../session/saving';
import { hasPlayers } from '../../state/belongings';
import { ownRuns } from '../../state/people';
import { arcade } from '../../state/store';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import { useKept, useLoaded } from '../../ui/hooks';

const FILTERS = {
  'All runs': (): BoardQuery => ({}),
  'Best of each': (): BoardQuery => ({ bestOfEach: true }),
  Mine: ownRuns,
};
type Filter = keyof typeof FILTERS;

interface BoardRows extends RunPage {
  /** The one that `runs` are from. */
  page: number;
  wantedPage: Signal<number>;
  filter: Signal<Filter>;
}

const NO_ROWS = { runs: [], total: 0, page: 0 };

export function useBoardRows(board: string | null, ladder: Ladder | null): BoardRows {
  const filter = useKept<Filter>('filter', () => 'All runs');
  const wantedPage = useKept(`page ${board ?? ''} ${filter.value}`, () => 0);
  const page = wantedPage.value;
  const house = ladder?.runs.value;
  const read = async (): Promise<RunPage & { page: number }> => {
    if (board === null) return NO_ROWS;
    await saver.whenAllSent();
    return {
      ...(await arcade.readBoard(board, { ...FILTERS[filter.value](), page, house })),
      page,
    };
  };
  const loaded = useLoaded('rows', read, [board, filter.value, page, house]);
  return { ...(loaded ?? NO_ROWS), wantedPage, filter };
}

export function BoardControls({ rows: { filter, wantedPage, total } }: { rows: BoardRows }): VNode {
  const filters = (Object.keys(FILTERS) as Filter[]).filter(
    (each) => each !== 'Mine' || hasPlayers.value,
  );
  const [page, pages] = [wantedPage.value, Math.ceil(total / BOARD_PLACES)];
  return (
    <>
      <Tabs
        label="Rows"
        value={filter.value}
        options={filters.map((value) => ({ value, name: value }))}
        onChange={(value) => (filter.value = value)}
      />
      {pages > 1 && (
        <div class="row">
          <Button
            icon="back"
            label="Higher places"
            disabled={page === 0}
            onPress={() => wantedPage.value--}
          />
          <small>
            {page + 1} of {pages.toLocaleString()}
          </small>
          <Button
            icon="next"
            label="Lower places"
            disabled={page + 1 >= pages}
            onPress={() => wantedPage.value++}
          />
        </div>
      )}
    </>
  );
}
