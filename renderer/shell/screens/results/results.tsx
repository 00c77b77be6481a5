import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { MAX_RECENT_NAMES } from '#formats/progress';
import type { RunSummary } from '#formats/run';
import { summarise } from '#formats/run';
import { nameBoard } from '#runs/boards';
import { focusFirst, focusOn } from '../../input/focus';
import { usePresses } from '../../input/presses';
import { playAgain, wayBack } from '../../session/flow';
import { NAMELESS } from '../../session/keeper';
import type { Filing, LiveRun } from '../../session/live-run';
import { watchRun } from '../../session/stored-runs';
import { Board, detailOf, scoreOf, Tags } from '../scores/run-rows';
import { useBoard } from '../scores/use-board';
import { MENU_SOUNDS } from '../../sound/menu-sounds';
import { speaker } from '../../sound/speaker';
import { open, startOver } from '../../state/routes';
import { arcade, catchUps, changeProgress, progress } from '../../state/store';
import { Button } from '../../ui/button';
import { useAfter, useKept } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { NameEntry } from './name-entry';
import './results.css';

/** Fingers that were still on the trigger at the end get this long to come off it. */
const GUARD_MS = 350;
const SHOWN_PLACES = 5;

export function Results({ run }: { run: LiveRun }): VNode {
  const hasArrived = useKept('arrived', () => !run.recording.isOver);
  const isReady = useAfter(GUARD_MS) || hasArrived.value;
  const filing = run.filing.value;
  usePresses(() => !isReady || filing === null, 'capture');
  useLayoutEffect(() => {
    if (!isReady || filing === null) return;
    hasArrived.value = true;
    if (document.activeElement === document.body) focusFirst();
  }, [isReady, filing === null]);
  return (
    <section class="results" inert={!isReady}>
      <h1>{run.recording.isOver ? run.game.verdict(run.state) : 'Run ended'}</h1>
      {filing && <Outcome run={run} filing={filing} />}
    </section>
  );
}

function standingOf(run: RunSummary, place: number): string {
  if (run.board === null) return 'This run is not ranked';
  return place < 0 ? 'Outside the top ten' : `Number ${place + 1} on the board`;
}

function rememberName(name: string): void {
  const others = progress.value.names.filter((other) => other !== name);
  changeProgress({ names: [name, ...others].slice(0, MAX_RECENT_NAMES) });
}

function Outcome({ run: { game }, filing }: { run: LiveRun; filing: Filing }): VNode {
  const { isNew } = filing;
  const run = summarise(filing.run);
  const name = useKept('name', () => progress.value.names.at(0) ?? '');
  const stored = useKept('stored', () => ({ saved: filing.saved, asOf: catchUps.value }));
  const runs = useBoard(run.board, stored.value);
  const place = runs.findIndex(({ id }) => id === run.id);
  const isSaved = stored.value.saved || catchUps.value > stored.value.asOf;

  const rename = async (typed: string): Promise<void> => {
    name.value = typed;
    // A run with the very same inputs was here first, and keeps its name.
    if (!isNew) return;
    const { saved } = await arcade.renameRun(run.id, typed.trim() || NAMELESS);
    stored.value = { saved, asOf: catchUps.value };
  };
  const keepName = (): void => {
    if (name.value.trim() !== '') rememberName(name.value.trim());
  };
  const finishName = (): void => {
    keepName();
    focusOn(document.querySelector('.results-actions button'));
  };
  useLayoutEffect(() => keepName, []);
  const isRecord = place === 0 && run.result.score > 0;
  useEffect(() => {
    if (isRecord) speaker.play(MENU_SOUNDS.record);
  }, [isRecord]);

  const from = wayBack().at(0);
  const board = run.board === null ? null : nameBoard(game, run.board);
  return (
    <>
      <div class="outcome">
        <h2>{game.scoreLabel}</h2>
        <p class="final-score">{scoreOf(run)}</p>
        <p class="dim">
          {detailOf(run)} <Tags run={run} />
        </p>
        <p class="row standing">
          <b class={isRecord ? 'record' : ''}>
            <Icon name="trophy" /> {isRecord ? 'New best!' : standingOf(run, place)}
          </b>
          <small data-saved={isSaved}>{isSaved ? 'Saved' : 'Not saved yet: still trying'}</small>
        </p>
      </div>
      <NameEntry name={name.value} onChange={(typed) => void rename(typed)} onDone={finishName} />
      <div class="results-actions">
        <Button look="primary" icon="restart" first={name.value !== ''} onPress={playAgain}>
          Play again
        </Button>
        <Button icon="play" onPress={() => watchRun(run.id)}>
          Watch replay
        </Button>
        <Button
          icon="trophy"
          onPress={() => open({ name: 'scores', game, board: run.board ?? undefined })}
        >
          Scores
        </Button>
        <Button icon="book" onPress={() => open({ name: 'lessons', shelf: game.id })}>
          Lessons
        </Button>
        <Button icon={from ? 'back' : 'home'} onPress={() => startOver(...wayBack())}>
          {from ? 'Back' : 'Lobby'}
        </Button>
      </div>
      {board && (
        <div class="column">
          <h2>{[board.daily ? 'Daily' : board.title, ...board.traits].join(' · ')}</h2>
          <Board runs={runs} places={SHOWN_PLACES} brief currentId={run.id} />
        </div>
      )}
    </>
  );
}
