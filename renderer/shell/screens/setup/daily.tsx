import type { VNode } from 'preact';
import { boardOf } from '#runs/boards';
import { dailyPlan } from '#runs/daily';
import { startRun } from '../../session/flow';
import { bestGhostFor } from '../../session/stored-runs';
import { Board } from '../scores/run-rows';
import { useBoard } from '../scores/use-board';
import type { RouteNamed } from '../../state/routes';
import { settings } from '../../state/store';
import { Picture } from '../../ui/art';
import { Button } from '../../ui/button';
import { formatDate, today } from '../../ui/format';
import { Page } from '../../ui/page';
import { chosenIn, rowsOf } from './rows';

export function Daily({ route: { game } }: { route: RouteNamed<'daily'> }): VNode {
  const date = today();
  const plan = dailyPlan(game, date, settings.value.assists[0].endless);
  const runs = useBoard(boardOf(game, plan));
  const { players, ...shared } = plan.start.setup;
  const own = players as unknown as Record<string, string>[];
  const rows = rowsOf(game, { mode: plan.mode, shared, players: own }, 1);
  const play = (
    <Button
      look="primary"
      icon="play"
      first
      onPress={() => startRun(plan, { findGhost: bestGhostFor(game, plan) })}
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
        <h2>Today’s board</h2>
        <Board runs={runs} brief />
      </div>
    </Page>
  );
}
