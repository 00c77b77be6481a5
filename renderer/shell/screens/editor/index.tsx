import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { middleOf } from '#engine/boxes';
import { builtPlan } from '#runs/levels';
import { withMark } from '#runs/plan';
import { means } from '../../input/commands';
import { focusFirst, focusOn } from '../../input/focus';
import { usePresses } from '../../input/presses';
import { freshSeed, startRun } from '../../session/flow';
import { endlessLives } from '../../state/people';
import type { RouteNamed } from '../../state/routes';
import { back } from '../../state/routes';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import type { PlayableLevel } from '../levels/level-plans';
import { playLevel } from '../levels/level-plans';
import { shareLevel } from '../levels/sharing';
import { lastPicks } from '../setup/last-plan';
import type { Editing } from './editing';
import { Field, focusField } from './field';
import { NameForm } from './name-form';
import { Panels } from './panels';
import { useShortcuts } from './shortcuts';
import { Hint, Prompts, Verdict } from './status';
import { PageTray, ToolTray } from './trays';
import './editor.css';

const ASK_AGAIN_MS = 2000;
const SAVE_WORDS = { saving: 'Saving…', saved: 'Saved', failed: 'Not saved yet' };

type EditorRoute = RouteNamed<'editor'>;

export function EditorScreen({ route }: { route: EditorRoute }): VNode {
  const isNaming = useSignal(false);
  const wasNaming = useRef(false);
  useLayoutEffect(() => {
    if (wasNaming.current !== isNaming.value) focusFirst();
    wasNaming.current = isNaming.value;
  }, [isNaming.value]);
  return isNaming.value ? (
    <NameForm editing={route.editing} onDone={() => (isNaming.value = false)} />
  ) : (
    <Frame route={route} onRename={() => (isNaming.value = true)} />
  );
}

/** What plays the level waits until nothing is wrong with it, and shows what is. */
function ifPlayable(editing: Editing, act: () => unknown): () => void {
  return () => {
    editing.edit.release();
    const problem = editing.edit.problems.peek().at(0);
    if (!problem) return void act();
    editing.goTo(problem);
    editing.refuse(`It cannot be played yet. ${problem.text}`);
  };
}

function playFromHere(route: EditorRoute): Promise<void> {
  const { piece, edit, pointer, camera } = route.editing;
  const { game, editor } = piece;
  const here = pointer ?? (editor.camera ? middleOf(camera.view) : null);
  const built = editor.buildFrom(edit.draft.peek(), here && camera.inBounds(here));
  const plan = builtPlan(game, built, freshSeed(), lastPicks(game), endlessLives(1));
  return startRun(withMark(plan, 'practice'), { from: route, isRehearsal: true });
}

function Frame({ route, onRename }: { route: EditorRoute; onRename: () => void }): VNode {
  const { editing } = route;
  const { edit, piece } = editing;
  const side = useRef<HTMLElement>(null);
  const showsSettings = useSignal(false);
  useLayoutEffect(() => editing.trial.start(), [editing]);
  const toggleSettings = (): void => {
    const isThere = side.current?.contains(document.activeElement) ?? false;
    showsSettings.value = !isThere && !(showsSettings.value && isDrawer(side.current));
    if (!showsSettings.value) focusField();
    else requestAnimationFrame(() => focusOn(side.current?.querySelector('button, input')));
  };
  const test = ifPlayable(editing, () => playFromHere(route));
  const playable = (): PlayableLevel => {
    editing.keep();
    return { ...piece, ...edit.carried };
  };
  useShortcuts(editing, { test, settings: toggleSettings });
  usePresses(({ binding }) => {
    if (!means(binding, 'back') || !showsSettings.value || !isDrawer(side.current)) return false;
    toggleSettings();
    return true;
  });
  return (
    <section class="page level-editor" style={{ '--accent': piece.game.colour }}>
      <header class="edit-head">
        <Button icon="back" label="Back" onPress={back} />
        <h1>
          <button type="button" title="Rename" onClick={onRename}>
            <bdi>{edit.name}</bdi>
            <Icon name="pencil" />
          </button>
        </h1>
        <SaveMark editing={editing} />
        <History editing={editing} />
        <span class="edit-drawer-button">
          <Button
            icon="sliders"
            label="Settings"
            pressed={showsSettings.value}
            onPress={toggleSettings}
          />
        </span>
        <Button
          icon="export"
          label="Share"
          onPress={ifPlayable(editing, () => shareLevel(playable(), route))}
        >
          Share
        </Button>
        <Button
          icon="trophy"
          label="Play for a score"
          onPress={ifPlayable(editing, () => playLevel(playable(), route))}
        >
          Play for a score
        </Button>
        <Button icon="play" label="Play from here" look="primary" onPress={test}>
          Play from here
        </Button>
      </header>
      <ToolTray editing={editing} />
      <div class="edit-middle">
        <Field editing={editing} />
        <aside ref={side} class="panel edit-side" data-open={showsSettings.value}>
          <Panels editing={editing} />
        </aside>
      </div>
      {piece.editor.pages && <PageTray editing={editing} pages={piece.editor.pages} />}
      <footer class="edit-foot">
        <Hint editing={editing} />
        <Verdict editing={editing} />
        <Prompts editing={editing} />
      </footer>
    </section>
  );
}

/** In a narrow window the settings lie over the level, and are put away. */
function isDrawer(side: HTMLElement | null): boolean {
  return side !== null && getComputedStyle(side).position === 'absolute';
}

function SaveMark({ editing }: { editing: Editing }): VNode {
  const state = editing.autosave.state.value;
  useLayoutEffect(() => {
    const timer = setInterval(() => editing.autosave.askAgain(), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [editing]);
  return (
    <small class="edit-saved" data-saved={state === 'saved'} data-failed={state === 'failed'}>
      {state && SAVE_WORDS[state]}
    </small>
  );
}

function History({ editing }: { editing: Editing }): VNode {
  const { past, future } = editing.edit;
  return (
    <>
      <Button
        icon="undo"
        label="Undo"
        disabled={past.value.length === 0}
        onPress={() => editing.undo()}
      />
      <Button
        icon="redo"
        label="Redo"
        disabled={future.value.length === 0}
        onPress={() => editing.redo()}
      />
    </>
  );
}
