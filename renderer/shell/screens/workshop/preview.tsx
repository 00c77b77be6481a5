import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Binding } from '#engine/controls';
import type { Game } from '#games/game';
import type { Presentation } from '#stage/view';
import { bindingIn, rivalSlots } from '../../input/bindings';
import { means } from '../../input/commands';
import { lastDevice, touchScreen } from '../../input/device';
import { GripButton, useGrip } from '../lessons/grip';
import { Hints } from '../play/hints';
import { GameCanvas } from '../../loop/game-canvas';
import { bindings } from '../../state/belongings';
import { TouchControls } from '../play/touch-controls';
import { isFocused } from '../../state/store';
import { Button } from '../../ui/button';
import type { Bench } from './bench';
import { countChanges } from './edits';
import type { Scene } from './staging';
import { StartPickers } from './start-pickers';
import { TestRun } from './test-run';

export function Preview({
  bench,
  presentation,
}: {
  bench: Bench;
  presentation: Presentation;
}): VNode {
  const { game } = bench;
  const guide = bench.guide.value;
  const { start, spot } = useScene(bench);
  const run = useMemo(() => new TestRun(game, presentation, start), []);
  const showsXray = useSignal(false);
  const isPaused = useSignal(false);
  const toggleXray = (): void => {
    run.loop.showsXray = showsXray.value = !showsXray.value;
    run.loop.redraw();
  };
  const grip = useGrip(
    ({ binding, repeats }) => {
      if (means(binding, 'xray') && !repeats) toggleXray();
    },
    (binding) => isBound(game, binding),
  );
  const isTouching = lastDevice.value === touchScreen;
  const isRunning = isFocused.value && (!isPaused.value || grip.value);
  useLayoutEffect(() => run.restart(start), [start]);
  useLayoutEffect(() => run.setPiloted(grip.value), [grip.value]);
  useLayoutEffect(() => run.loop.setRunning(isRunning), [isRunning]);
  useLayoutEffect(() => () => run.loop.dispose(), []);
  return (
    <div class="live" data-gripped={grip.value}>
      <div
        class="live-picture"
        role="img"
        aria-label={`${game.name}, played with your changes`}
        data-hides-cursor={grip.value && presentation.drawsPointer}
      >
        <GameCanvas loop={run.loop} />
        {grip.value && isTouching && <TouchControls game={game} state={run.state} />}
      </div>
      <div class="live-bar">
        <GripButton grip={grip} />
        <p class="live-note">
          {grip.value ? 'You are' : 'A bot is'} playing · {run.report}
        </p>
        <Button icon="eye" label="X-ray" pressed={showsXray.value} onPress={toggleXray} />
        <Button
          icon={isPaused.value ? 'play' : 'pause'}
          label={isPaused.value ? 'Run the picture' : 'Pause the picture'}
          onPress={() => (isPaused.value = !isPaused.value)}
        />
        <Button icon="restart" label="Start again" onPress={() => run.restart()} />
      </div>
      {grip.value && !isTouching && <Hints game={game} state={run.state} />}
      {guide && spot && <StartPickers bench={bench} guide={guide} spot={spot} />}
    </div>
  );
}

/** The same start stays the same object, so that merely turning a page restarts nothing. */
function useScene(bench: Bench): Scene {
  const last = useRef<Scene | null>(null);
  return useMemo(() => {
    const scene = bench.scene();
    const before = last.current?.start;
    const isSame = before !== undefined && countChanges(scene.start, before) === 0;
    return (last.current = isSame ? { ...scene, start: before } : scene);
  }, [bench.draft.value, bench.viewpoint.value]);
}

function isBound(game: Game, binding: Binding): boolean {
  return rivalSlots(game, 'pad').some((slot) => bindingIn(bindings.value, game, slot) === binding);
}
