// Before a level is played: the picks that it leaves open, the seats, and the scores to beat.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { boardOf } from '#runs/boards';
import { NextBot } from '../../house/next-bot';
import { takenSeats } from '../../input/joining';
import { noteSeats } from '../../input/seat-notes';
import { startRun } from '../../session/flow';
import { watchRun } from '../../session/stored-runs';
import { withoutLocked } from '../../state/locks';
import { ownRuns } from '../../state/people';
import type { RouteNamed } from '../../state/routes';
import { open } from '../../state/routes';
import { Button } from '../../ui/button';
import { useKept } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { Board } from '../scores/run-rows';
import { useBoard } from '../scores/use-board';
import { lastPicks } from '../setup/last-plan';
import { locksFor } from '../setup/locked-picks';
import { PickRows } from '../setup/pick-rows';
import { rowsOf } from '../setup/rows';
import { playersIn, Seats, useSeating } from '../setup/seats';
import { planOfLevel } from './level-plans';
import { shareLevel } from './sharing';
import { Thumbnail } from './thumbnail';
import './levels.css';

const SHOWN_PLACES = 3;

export function LevelSetup({ route }: { route: RouteNamed<'level'> }): VNode {
  const { level } = route;
  const { game, kit, name, data, blurb } = level;
  const { author, run: sent } = level.saved?.body ?? {};
  const { mode, picks: settled = {} } = useMemo(() => kit.build(data), [level]);
  const picks = useKept('picks', () => ({ ...lastPicks(game), mode }));
  const seating = useSeating(game);
  const players = playersIn(game, mode, seating.value);
  const allowed = withoutLocked(game, picks.value, players.length);
  const rows = rowsOf(game, allowed, players.length).filter(
    ({ field }) => !(field in settled) && game.setupFields.some(({ key }) => key === field),
  );
  const plan = planOfLevel(level, allowed, players.length);
  const board = boardOf(game, plan);
  const runs = useBoard(board);
  const ownBest = useBoard(board, ownRuns()).at(0);
  const play = (): Promise<void> =>
    startRun(plan, { devices: noteSeats(players), ghost: runs.at(0)?.id ?? null, from: route });
  const actions = (
    <>
      <Button icon="export" onPress={() => shareLevel(level, route)}>
        Share
      </Button>
      <Button
        icon="trophy"
        onPress={() => open({ name: 'scores', game, board: board ?? undefined })}
      >
        Scores
      </Button>
      <Button look="primary" icon="play" first onPress={play}>
        Play
      </Button>
    </>
  );
  return (
    <Page
      title={name}
      accent={game.colour}
      aside={<NextBot {...{ game, plan, ownBest }} />}
      actions={actions}
      foot={<Seats game={game} mode={mode} seating={seating} />}
      class="setup level-setup"
    >
      <PickRows
        {...{ game, rows }}
        seated={takenSeats(seating.value).length}
        lockOf={locksFor(game, players.length)}
        onPick={(row, { value }) => (picks.value = row.with(value))}
        onVisit={() => undefined}
      />
      <div class="panel column setup-side">
        <Thumbnail game={game} level={data} />
        {blurb && <p>{blurb}</p>}
        {sent !== undefined && (
          <Button icon="flag" onPress={() => watchRun(sent)}>
            <span>
              <bdi>{author}</bdi>’s run to beat
            </span>
          </Button>
        )}
        <Board runs={runs} places={SHOWN_PLACES} brief />
      </div>
    </Page>
  );
}
