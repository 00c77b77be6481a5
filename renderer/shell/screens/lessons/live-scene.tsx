import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Lesson, LessonControl } from '#stage/lesson';
import { isFocused } from '../../state/store';
import { Button } from '../../ui/button';
import { Choice, Toggle } from '../../ui/fields';
import { Slider } from '../../ui/slider';
import { GripButton, useGrip } from './grip';
import type { ScenePlayer } from './scene-player';

interface LiveSceneProps {
  lesson: Lesson;
  title: string;
  player: ScenePlayer;
  /** Goes above the controls. */
  children: ComponentChildren;
}

/** The half of a lesson that moves: its scene, its figures and its controls. */
export function LiveScene({ lesson, title, player, children }: LiveSceneProps): VNode {
  const isPaused = useSignal(false);
  const grip = useGrip((press) => player.keys.press(press));
  const isRunning = isFocused.value && (!isPaused.value || grip.value);
  useLayoutEffect(() => player.setRunning(isRunning), [player, isRunning]);
  // Whoever works a paused scene wants to see what that does.
  const resume = (): void => void (isPaused.value = false);
  const controls = Object.entries(lesson.controls);
  return (
    <div class="bench-side">
      <div class="bench-pane">
        <div class="live" data-gripped={grip.value}>
          <Picture player={player} title={title} onTouch={resume} />
          <div class="live-bar">
            {lesson.keysHint !== undefined && <GripButton grip={grip} />}
            <p class="live-note">{player.readout}</p>
            <Button
              icon={isPaused.value ? 'play' : 'pause'}
              label={isPaused.value ? 'Run the scene' : 'Pause the scene'}
              onPress={() => (isPaused.value = !isPaused.value)}
            />
            <Button icon="restart" label="Start the scene again" onPress={() => player.restart()} />
          </div>
          {lesson.keysHint !== undefined && <p class="keys-hint">{lesson.keysHint}</p>}
        </div>
        {children}
        {controls.length > 0 && (
          <div class="scene-controls" role="group" aria-label="Controls">
            {controls.map(([id, control]) => (
              <Control key={id} id={id} control={control} player={player} onUse={resume} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}

function Picture(props: { player: ScenePlayer; title: string; onTouch: () => void }): VNode {
  const { player, title, onTouch } = props;
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    host.current?.append(player.element);
    return () => player.element.remove();
  }, [player]);
  return (
    <div
      ref={host}
      class="live-picture"
      role="img"
      aria-label={`Live scene: ${title}`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        player.dragTo(event);
        onTouch();
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) player.dragTo(event);
      }}
      onPointerUp={() => player.endDrag()}
      onPointerCancel={() => player.endDrag()}
    />
  );
}

interface ControlProps {
  id: string;
  control: LessonControl;
  player: ScenePlayer;
  onUse: () => void;
}

function Control({ id, control, player, onUse }: ControlProps): VNode {
  const { label } = control;
  const value = player.values.value[id];
  const set = (next: number | boolean): void => {
    player.setValue(id, Number(next));
    onUse();
  };
  switch (control.kind) {
    case 'slider':
      return <Slider {...control} value={value} onChange={set} />;
    case 'toggle':
      return <Toggle label={label} value={value === 1} onChange={set} />;
    case 'choice': {
      const options = control.options.map((name, place) => ({ name, value: place }));
      return <Choice label={label} options={options} value={value} onChange={set} />;
    }
    case 'button': {
      const push = (): void => {
        player.pushButton(id);
        onUse();
      };
      return <Button onPress={push}>{label}</Button>;
    }
  }
}
