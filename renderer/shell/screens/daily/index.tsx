import type { VNode } from 'preact';
import type { Game } from '#games/game';
import { boardOf, nameBoard } from '#runs/boards';
import type { Plan } from '#runs/plan';
import { withMark } from '#runs/plan';
import { picksOf } from '#runs/setup';
import { twistNamed } from '#runs/twists';
import { useLadder } from '../../house/use-ladder';
import { focusFirst } from '../../input/focus';
import { startRun } from '../../session/flow';
import { Board } from '../scores/run-rows';
import { useBoard } from '../scores/use-board';
import { dailyPlanFor } from '../setup/last-plan';
import { chosenIn, rowsOf } from '../setup/rows';
import type { RouteNamed } from '../../state/routes';
import { Picture } from '../../ui/art';
import { Button } from '../../ui/button';
import { formatDate, today } from '../../ui/format';
import { useKept } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { Calendar } from './calendar';
import { useDays } from './use-days';
import { useToday } from './use-today';
import './daily.css';

export function Daily({ route: { game } }: { route: RouteNamed<'daily'> }): VNode {
  const now = useToday();
  const past = useKept<string | null>('past', () => null);
  const turnedTo = useKept<string | null>('month', () => null);
  const date = past.value ?? now;
  const isToday = date === now;
  const days = useDays(game);
  const plan = dailyPlanFor(game, date);
  // A past day may have been played with other assists, or in an earlier edition.
  const board = (isToday ? null : days.get(date)?.board) ?? boardOf(game, plan) ?? '';
  const { traits, isCurrentEdition } = nameBoard(game, board);
  const ladder = useLadder(game, isToday ? plan : null);
  const runs = useBoard(board, { house: ladder?.runs.value });
  const play = (): Promise<void> =>
    isToday
      ? startRun(dailyPlanFor(game, today()), { ghost: 'best' })
      : startRun(withMark({ ...plan, daily: null }, 'practice'), { keepsSeed: true });
  const showToday = (): void => {
    past.value = turnedTo.value = null;
    // Its button is about to vanish.
    focusFirst();
  };
  const actions = (
    <>
      {!isToday && (
        <Button icon="calendar" onPress={showToday}>
          Today
        </Button>
      )}
      <Button look="primary" icon="play" first disabled={!isCurrentEdition} onPress={play}>
        {isToday ? 'Play' : 'Practise'}
      </Button>
    </>
  );
  return (
    <Page
      title={`${game.name}: daily challenge`}
      accent={game.colour}
      actions={actions}
      class="daily"
    >
      {/* With large text it fills the window, and the focus goes by way of it to what is below. */}
      <div class="column challenge" role="group" aria-label="The challenge" tabIndex={0}>
        <h2>{formatDate(date)}</h2>
        {isCurrentEdition ? (
          <>
            <Challenge game={game} plan={plan} />
            <small>
              {isToday
                ? 'Everyone who plays today gets this same game. Try as often as you like.'
                : 'This day is over. Practice reaches no board, and mends no streak.'}
            </small>
          </>
        ) : (
          <>
            <p>You played this day in an earlier edition.</p>
            <small>
              To play that game again, open a run on its board and choose Beat this run.
            </small>
          </>
        )}
      </div>
      <Calendar
        days={days}
        today={now}
        picked={date}
        turnedTo={turnedTo}
        onPick={(picked) => (past.value = picked === now ? null : picked)}
      />
      <div class="panel column day-board">
        <h2>
          {isToday ? 'Today’s board' : 'That day’s board'}
          {traits.includes('Assisted') && ' · Assisted'}
        </h2>
        <Board runs={runs} ladder={ladder} brief />
      </div>
    </Page>
  );
}

function Challenge({ game, plan: { mode, start } }: { game: Game; plan: Plan }): VNode {
  const twist = twistNamed(game, mode, start.setup.twist);
  const drawn = game.dailies.flatMap(({ picks }) => Object.keys(picks));
  const rows = rowsOf(game, picksOf(mode, start.setup), 1).filter(
    ({ field }) => drawn.includes(field) || !twist,
  );
  return (
    <>
      {twist && (
        <div class="card daily-twist">
          <Picture game={game} {...twist.picture} />
          <div>
            <b>{twist.name}</b>
            <p>{twist.blurb}</p>
          </div>
        </div>
      )}
      <div class="daily-picks">
        {rows.map((row) => (
          <div key={row.label} class="card">
            <Picture game={game} field={row.field} value={row.value} />
            <b>{chosenIn(row).name}</b>
          </div>
        ))}
      </div>
    </>
  );
}
