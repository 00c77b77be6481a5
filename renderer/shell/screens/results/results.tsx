import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { boardOf } from '#runs/boards';
import { resultOf } from '#runs/writing';
import { scoresTime } from '../../house/rivals';
import { useLadder } from '../../house/use-ladder';
import { focusOn } from '../../input/focus';
import { useSettled } from '../../input/settling';
import { leaveRun, playAgain, wayBack } from '../../session/flow';
import type { LiveRun } from '../../session/live-run';
import { saver } from '../../session/saving';
import { exportRun, watchRun } from '../../session/stored-runs';
import { nameOrDefault, recentNames, rememberName } from '../../state/people';
import { open } from '../../state/routes';
import { Button } from '../../ui/button';
import { formatTicks } from '../../ui/format';
import { useKept } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { NextFeat } from '../feats/run-feats';
import { detailOf, scoreOf } from '../scores/run-words';
import { Tags } from '../scores/tags';
import { Credit } from './credit';
import { HouseTally } from './house-tally';
import { NameEntry } from './name-entry';
import { ResultsBoard } from './results-board';
import { Standing } from './standing';
import { Story } from './story';
import './results.css';

/** Fingers that were still on the trigger at the end get this long to come off it. */
const GUARD_MS = 350;

/** All but the place and the board comes from the game's last state, and waits for nothing. */
export function Results({ run }: { run: LiveRun }): VNode {
  const { game, session } = run;
  const { state, isOver } = run.play.recording;
  const isReady = useSettled(GUARD_MS, !isOver);

  const plan = session.plan.value;
  const result = useMemo(() => resultOf(game, state), [run]);
  const board = result.rank === null ? null : boardOf(game, plan);
  const ladder = useLadder(game, plan);
  return (
    <section class="results-screen" inert={!isReady}>
      <div class="results-layout">
        <div class="results">
          <h1>{isOver ? game.verdict(state) : result.wonAt === null ? 'Run ended' : 'Victory'}</h1>
          <div class="outcome">
            <div class="row score-line">
              <div>
                <h2>{game.scoreLabel}</h2>
                <p class="final-score">{scoreOf({ game: game.id, result })}</p>
              </div>
              {ladder && board !== null && <HouseTally {...{ ladder, result }} />}
            </div>
            <p class="dim">
              {result.wonAt !== null && (
                <span class="victory">
                  {/* A race's clock starts after its countdown, so a second time would differ. */}
                  <Icon name="crown" />{' '}
                  {scoresTime(result) ? 'Won' : `Won at ${formatTicks(result.wonAt)}`}
                </span>
              )}
              {detailOf({ game: game.id, result })} <Tags run={plan} />
            </p>
            <Standing session={session} isRanked={board !== null} />
          </div>
          <NameAndActions run={run} board={board} />
          {board !== null && <ResultsBoard {...{ run, board, ladder }} />}
          <NextFeat run={run} />
        </div>
        <Story {...{ run, result, ladder }} />
      </div>
    </section>
  );
}

function NameAndActions({ run, board }: { run: LiveRun; board: string | null }): VNode {
  const { game, session } = run;
  const { seats, name: listedAs } = run.launch.attempt;
  const asksName = seats.length === 0 || seats.some(({ player }) => player === null);
  const name = useKept('name', () => (seats.length > 0 ? listedAs : (recentNames().at(0) ?? '')));
  const remember = (): void => {
    if (seats.length === 0) rememberName(name.value);
  };
  const rename = (typed: string): void => {
    name.value = typed;
    session.rename(nameOrDefault(typed));
  };
  const finishName = (): void => {
    remember();
    focusOn(document.querySelector('.results-actions button'));
  };
  const again = (): Promise<void> => {
    remember();
    return playAgain();
  };
  useLayoutEffect(() => remember, []);
  const withId = (act: (id: string) => Promise<void>) => async () => {
    await saver.whenAllSent();
    if (session.finished.value) await act(session.finished.value.id);
  };
  const from = wayBack().at(0);
  return (
    <>
      {asksName ? (
        <NameEntry
          first={name.value === ''}
          name={name.value}
          onChange={rename}
          onDone={finishName}
        />
      ) : (
        <Credit seats={seats} />
      )}
      <div class="results-actions">
        <Button look="primary" icon="restart" first={name.value !== ''} onPress={again}>
          Play again
        </Button>
        <Button icon="play" onPress={withId(watchRun)}>
          Watch replay
        </Button>
        <Button
          icon="trophy"
          onPress={() => open({ name: 'scores', game, board: board ?? undefined })}
        >
          Scores
        </Button>
        <Button icon="export" onPress={withId(exportRun)}>
          Export
        </Button>
        <Button icon="book" onPress={() => open({ name: 'lessons', shelf: game.id })}>
          Lessons
        </Button>
        <Button icon={from ? 'back' : 'home'} onPress={leaveRun}>
          {from ? 'Back' : 'Lobby'}
        </Button>
      </div>
    </>
  );
}
