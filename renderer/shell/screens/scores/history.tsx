import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RunPage } from '#formats/bridge';
import { HISTORY_PAGE_RUNS } from '#formats/limits';
import type { RunSummary } from '#formats/run';
import { findGame } from '#games/catalogue';
import { GAMES } from '#games/index';
import { saver } from '../../session/saving';
import { exportRun } from '../../session/stored-runs';
import { open } from '../../state/routes';
import { arcade, unfinished } from '../../state/store';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import { formatDate } from '../../ui/format';
import { useKept, useLoaded } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { Rebuilding } from './rebuilding';
import { RunRow } from './run-rows';
import { gameNameOf, scoreOf, setupOf } from './run-words';

function askToDelete(run: RunSummary): void {
  open({
    name: 'confirm',
    question: 'Delete this run?',
    detail: `${gameNameOf(run)}, ${setupOf(run)}: ${scoreOf(run)}, by ${run.name} on ${formatDate(run.date)}. Its replay and its place on any board go for good.`,
    verb: 'Delete',
    act: () => arcade.deleteRun(run.id),
  });
}

function HistoryRow({ run }: { run: RunSummary }): VNode {
  const played = (
    <>
      {gameNameOf(run)} <small>{setupOf(run)}</small>
    </>
  );
  return (
    <li style={{ '--accent': findGame(run.game)?.colour }}>
      <RunRow run={run} lead={played} />
      <span class="run-tools">
        <Button
          look="quiet"
          icon="pencil"
          label="Rename"
          onPress={() => open({ name: 'rename', run })}
        />
        <Button look="quiet" icon="export" label="Export" onPress={() => exportRun(run.id)} />
        <Button look="quiet" icon="bin" label="Delete" onPress={() => askToDelete(run)} />
      </span>
    </li>
  );
}

export function History(): VNode {
  const view = useKept('view', () => ({ game: null as string | null, page: 0 }));
  const { game, page } = view.value;
  const list = (): Promise<RunPage> => saver.whenAllSent().then(() => arcade.listRuns(page, game));
  const listed = useLoaded('runs', list, [page, game]);
  const pages = Math.max(1, Math.ceil((listed?.total ?? 0) / HISTORY_PAGE_RUNS));
  const turnTo = (next: number): unknown => (view.value = { game, page: next });
  // Deleting the last run of the last page leaves no such page.
  useEffect(() => {
    if (listed && page >= pages) turnTo(pages - 1);
  }, [listed]);

  const filters = GAMES.map(({ id, name }) => ({ value: id, name }));
  const tabs = (
    <Tabs
      label="Game"
      first
      value={game}
      options={[{ value: null, name: 'All' }, ...filters]}
      onChange={(other) => (view.value = { game: other, page: 0 })}
    />
  );
  const actions = (
    <div class="row">
      {unfinished.value.length > 0 && (
        <Button look="quiet" icon="clock" onPress={() => open({ name: 'unfinished' })}>
          Unfinished
        </Button>
      )}
      <Button look="quiet" icon="import" onPress={() => arcade.chooseImport('files')}>
        Import runs
      </Button>
      <Button look="quiet" icon="folder" onPress={() => arcade.chooseImport('folder')}>
        Import a folder
      </Button>
      <div class="row pager">
        <Button icon="back" label="Newer" disabled={page === 0} onPress={() => turnTo(page - 1)} />
        <span role="status">
          Page {page + 1} of {pages}
        </span>
        <Button
          icon="next"
          label="Older"
          disabled={page + 1 >= pages}
          onPress={() => turnTo(page + 1)}
        />
      </div>
    </div>
  );
  return (
    <Page title="History" aside={tabs} actions={actions} class="history">
      <Rebuilding />
      {listed?.total === 0 && (
        <p class="empty">
          <Icon name="clock" />
          Every run that you play or import is kept here, with its replay.
        </p>
      )}
      <ol class="board">
        {listed?.runs.map((run) => (
          <HistoryRow key={run.id} run={run} />
        ))}
      </ol>
    </Page>
  );
}
