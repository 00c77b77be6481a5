import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { GAME_HELP } from '#code/game/help';
import { STARTERS } from '#code/game/starters';
import { writeWebPage } from '#code/game/web-page';
import { notify } from '../../../state/notices';
import { arcade, isFocused } from '../../../state/store';
import { Button } from '../../../ui/button';
import { percent } from '../../../ui/fields';
import { formatTicks } from '../../../ui/format';
import { Prompt } from '../../../ui/prompts';
import { useGrip } from '../../lessons/grip';
import { Projection } from '../../lessons/projection';
import { Marked } from '../../lessons/prose';
import type { Draft } from '../draft';
import type { Output } from '../output';
import { Unread, Workbench } from '../workbench';
import { GamePlayer } from './game-player';
import webPlayer from './web-player.ts?script';

const GAME_ACCENT = '#ff7ab8';
const REWINDING =
  'Your last play is kept. Change the code, and the same presses run again. Drag the slider to hold any moment still while you edit.';

export function GameScreen({ draft }: { draft: Draft }): VNode {
  const player = useMemo(() => new GamePlayer(draft), [draft]);
  const grip = useGrip((press) => player.keys.press(press));
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const subscriptions = [
      draft.runnable.subscribe((code) => code === null || player.setCode(code)),
      isFocused.subscribe((isWatched) => player.setWatched(isWatched)),
      player.mode.subscribe((mode) => (grip.value = mode === 'live')),
      grip.subscribe((isHeld) => isHeld || player.mode.peek() !== 'live' || player.pause()),
    ];
    return () => {
      for (const stop of subscriptions) stop();
      player.dispose();
    };
  }, [player]);

  const take = (start: () => void): void => {
    const isUntried = draft.typed.value !== draft.piece.value.code;
    draft.settle();
    if (draft.runnable.value === null) return;
    if (player.output.loadFault.value && !isUntried)
      return notify('Put the code right first: see the note under it.');
    // The editor keeps every key to itself.
    bar.current?.querySelector('button')?.focus({ preventScroll: true });
    start();
  };
  const play = (): void => take(() => player.playAfresh());
  const actions = (
    <Button icon="export" onPress={() => exportGame(draft, player.output)}>
      Export
    </Button>
  );
  return (
    <Workbench
      draft={draft}
      output={player.output}
      help={GAME_HELP}
      accent={GAME_ACCENT}
      panes={{ Ideas: <Ideas starter={draft.piece.value.subject} /> }}
      actions={actions}
      onRun={play}
    >
      <div class="live" data-gripped={grip.value}>
        <div class="live-picture">
          <Projection
            element={player.element}
            label="Your game"
            onClick={() => grip.value || play()}
          />
          <Unread draft={draft} />
        </div>
        <div ref={bar} class="live-bar">
          <Button
            look="primary"
            icon={grip.value ? 'stop' : 'pad'}
            onPress={grip.value ? () => player.pause() : play}
          >
            {grip.value ? 'Stop' : 'Play'}
          </Button>
          {grip.value ? (
            <p class="keys-hint live-keys">
              The arrows, a stick or a sliding finger move. Space, A or a tap fires.{' '}
              <Prompt command="pause" text="stops." />
            </p>
          ) : (
            <Timeline player={player} onTakeOver={() => take(() => player.playFromHere())} />
          )}
        </div>
      </div>
    </Workbench>
  );
}

function Timeline({ player, onTakeOver }: { player: GamePlayer; onTakeOver: () => void }): VNode {
  const [tick, length] = [player.tick.value, player.lengthTicks];
  const isPaused = player.mode.value === 'paused';
  const scrub = (to: number): void => {
    player.pause();
    player.seek(to);
  };
  return (
    <>
      <Button
        icon={isPaused ? 'play' : 'pause'}
        label={isPaused ? 'Run the last play' : 'Pause'}
        onPress={() => (isPaused ? player.replay() : player.pause())}
      />
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={formatTicks(tick)}
        min={1}
        max={length}
        value={tick}
        data-stride={6}
        style={{ '--filled': percent(tick / length) }}
        onInput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
      />
      <span class="live-note">{formatTicks(tick)}</span>
      <Button icon="stepOn" onPress={onTakeOver}>
        Play from here
      </Button>
    </>
  );
}

function Ideas({ starter }: { starter: string }): VNode {
  const ideas = STARTERS.find(({ name }) => name === starter)?.ideas ?? [];
  const intro =
    '`update` runs 60 times a second to change your numbers, and then `draw` shows them. Press Play, or Ctrl and Enter.';
  return (
    <div class="prose">
      <Marked text={intro} />
      <ol class="steps">
        {ideas.map((text) => (
          <li key={text}>
            <div>
              <Marked text={text} />
            </div>
          </li>
        ))}
      </ol>
      <p class="dim">{REWINDING}</p>
    </div>
  );
}

async function exportGame(draft: Draft, output: Output): Promise<void> {
  draft.settle();
  const { name, code } = draft.piece.value;
  if (!(await arcade.exportText('html', name, writeWebPage({ name, code }, webPlayer)))) return;
  if (output.fault)
    notify('Exported, but with the mistake that is noted under the code.', 'warning');
  else notify('Exported. It plays in any browser, and Import brings it back.', 'good');
}
