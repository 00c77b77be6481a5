import type { VNode } from 'preact';
import { boardOf } from '#runs/boards';
import { picksOf } from '#runs/setup';
import { useLadder } from '../../house/use-ladder';
import { startRun } from '../../session/flow';
import { Board } from '../scores/run-rows';
import { useBoard } from '../scores/use-board';
import type { RouteNamed } from '../../state/routes';
import { Picture } from '../../ui/art';
import { Button } from '../../ui/button';
import { formatDate, today } from '../../ui/format';
import { Page } from '../../ui/page';
import { dailyPlanFor } from './last-plan';
import { chosenIn, rowsOf } from './rows';
import { useToday } from './use-today';

export function Daily({ route: { game } }: { route: RouteNamed<'daily'> }): VNode {
  const date = useToday();
  const plan = dailyPlanFor(game, date);
  const ladder = useLadder(game, plan);
  const runs = useBoard(boardOf(game, plan), { house: ladder?.runs.value });
  const rows = rowsOf(game, picksOf(plan.mode, plan.start.setup), 1);
  const play = (
    <Button
      look="primary"
      icon="play"
      first
      onPress={() => startRun(dailyPlanFor(game, today()), { ghost: 'best' })}
    >
      Play
    </Button>
  );
  return (
    <Page title={`${game.name}: daily challenge`} accent={game.colour} actions={play} class="daily">
      <div class="column">
        <h2>{formatDate(date)}</h2>
        <p>Everyone who plays today gets this same game. Try as often as you like.</p>
        <div class="daily-picks">
          {rows.map((row) => (
            <div key={row.label} class="card">
              <Picture game={game} field={row.field} value={row.value} />
              <b>{chosenIn(row).name}</b>
              <small>{chosenIn(row).blurb}</small>
            </div>
          ))}
        </div>
      </div>
      <div class="panel column">
        <h2>Today’s board{plan.marks.length > 0 && ' · Assisted'}</h2>
        <Board runs={runs} ladder={ladder} brief />
      </div>
    </Page>
  );
}
