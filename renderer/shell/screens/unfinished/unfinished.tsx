import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MAX_UNFINISHED_RUNS } from '#formats/limits';
import type { RunSummary } from '#formats/run';
import type { UnfinishedSummary } from '#formats/unfinished';
import { findGame } from '#games/catalogue';
import { fieldsOf } from '#runs/setup';
import { focusFirst } from '../../input/focus';
import { continueRun, endUnfinished } from '../../session/stored-runs';
import { isOwnUnfinished, shownName } from '../../state/people';
import type { RouteNamed } from '../../state/routes';
import { back, open } from '../../state/routes';
import { unfinished } from '../../state/store';
import { Picture } from '../../ui/art';
import { Button } from '../../ui/button';
import { formatDate, formatTicks } from '../../ui/format';
import { Page } from '../../ui/page';
import { detailOf, gameNameOf, scoreOf, setupOf } from '../scores/run-words';
import { Tags } from '../scores/tags';
import './unfinished.css';

export function Unfinished({ route: { game } }: { route: RouteNamed<'unfinished'> }): VNode {
  const runs = unfinished.value.filter(
    ({ run }) => !game || (run.game === game.id && isOwnUnfinished(run)),
  );
  useLayoutEffect(() => {
    if (runs.length === 0) back();
    else if (document.activeElement === document.body) focusFirst();
  }, [runs.length]);
  return (
    <Page title={game ? `${game.name}: continue` : 'Unfinished runs'} accent={game?.colour}>
      <ol class="unfinished-runs">
        {runs.map((each, place) => (
          <Row key={each.run.attempt} {...each} namesGame={!game} isLatest={place === 0} />
        ))}
      </ol>
      <p class="dim unfinished-note">
        A game keeps {MAX_UNFINISHED_RUNS} unfinished runs for each player. After that, the oldest
        goes to History with its score.
      </p>
    </Page>
  );
}

function askToEnd(run: RunSummary): void {
  open({
    name: 'confirm',
    question: 'End this run?',
    detail: `${gameNameOf(run)}, ${setupOf(run)}. It goes to History with its score so far, and cannot be continued.`,
    verb: 'End run',
    act: () => endUnfinished(run),
  });
}

/** Its map or course if it has one, or else its mode. */
function RunPicture({ run }: { run: RunSummary }): VNode | null {
  const game = findGame(run.game);
  if (!game || !Object.hasOwn(game.rules.modes, run.mode)) return null;
  const place = fieldsOf(game, run.mode, 'board').find(({ key }) => key !== 'difficulty');
  const picked = place?.options.find(({ value }) => value === run.setup[place.key]);
  return place && picked ? (
    <Picture game={game} field={place.key} value={picked.value} />
  ) : (
    <Picture game={game} field="mode" value={run.mode} />
  );
}

function Row(props: UnfinishedSummary & { namesGame: boolean; isLatest: boolean }): VNode {
  const { run, saved, namesGame, isLatest } = props;
  const time = new Date(run.date).toLocaleTimeString(undefined, { timeStyle: 'short' });
  return (
    <li style={{ '--accent': findGame(run.game)?.colour }}>
      <button
        type="button"
        class="unfinished-run"
        data-first={isLatest}
        onClick={() => continueRun(run)}
      >
        <RunPicture run={run} />
        <span class="unfinished-words">
          <b>
            {namesGame && `${gameNameOf(run)} · `}
            {setupOf(run)} <Tags run={run} />
          </b>
          <span>{detailOf(run)}</span>
          <small>
            <bdi>{shownName(run)}</bdi> · {formatTicks(run.result.ticks)} played ·{' '}
            {formatDate(run.date)}, {time}
            {!saved && <span data-saved="false"> · Not saved yet</span>}
          </small>
        </span>
        {run.result.rank !== null && <span class="run-score">{scoreOf(run)}</span>}
      </button>
      <Button look="quiet" icon="flag" onPress={() => askToEnd(run)}>
        End
      </Button>
    </li>
  );
}
