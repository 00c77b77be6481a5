import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { summarise } from '#formats/run';
import { openRun } from '#runs/checking';
import { means } from '../../input/commands';
import { focusFirst } from '../../input/focus';
import type { Press } from '../../input/presses';
import { usePresses } from '../../input/presses';
import { Captions, XrayReadout } from '../play/overlays';
import { GameCanvas } from '../../loop/game-canvas';
import { scoreOf } from '../scores/run-words';
import { Tags, TwistTag } from '../scores/tags';
import { rewindMusic } from '../../sound/speaker';
import type { RouteNamed } from '../../state/routes';
import { back, route as currentRoute } from '../../state/routes';
import { arcade, isFocused } from '../../state/store';
import { presentationOf } from '../../ui/art';
import { Button } from '../../ui/button';
import { useKept } from '../../ui/hooks';
import { Actions } from './actions';
import { InputDisplay } from './input-display';
import { Replay, SPEEDS } from './replay';
import { Timeline } from './timeline';
import './replay.css';

export function Viewer({ route }: { route: RouteNamed<'replay'> }): VNode | null {
  const [replay, setReplay] = useState<Replay | null>(null);
  const leftAt = useKept('tick', () => 0);
  useLayoutEffect(() => {
    const run = openRun(route.run);
    const starting = presentationOf(run.game).then((art) => new Replay(run, art, leftAt.value));
    void starting.then(setReplay);
    rewindMusic();
    return () =>
      void starting.then((started) => {
        leftAt.value = started.tick.peek();
        started.dispose();
      });
  }, [route]);
  return replay && <Theatre replay={replay} />;
}

function hearPress(replay: Replay, { binding, repeats }: Press): boolean {
  if (means(binding, 'freeze')) replay.stepBy(-1);
  else if (means(binding, 'step')) replay.stepBy(1);
  else if (repeats || means(binding, 'back')) return false;
  else if (means(binding, 'xray')) replay.toggleXray();
  else if (means(binding, 'pause')) replay.togglePlaying();
  else return false;
  return true;
}

function Theatre({ replay }: { replay: Replay }): VNode {
  const { loop, run } = replay;
  usePresses((press) => hearPress(replay, press));
  useSignalEffect(() => {
    const isRunning = replay.isPlaying.value && isFocused.value;
    loop.setRunning(isRunning);
    void arcade.setPlaying(isRunning);
  });
  // Take over and Beat this run have already asked for the display to stay awake.
  useLayoutEffect(() => () => void arcade.setPlaying(currentRoute.peek().name === 'playing'), []);
  useLayoutEffect(focusFirst, []);
  return (
    <section class="replay" style={{ '--accent': run.game.colour }}>
      <div class="replay-picture">
        <GameCanvas loop={loop} />
        <div class="hud-top">
          <Captions />
        </div>
        {replay.showsXray.value && <XrayReadout loop={loop} source={replay} />}
      </div>
      <div class="replay-bar">
        <Transport replay={replay} />
        <div class="row">
          <Button icon="back" label="Back" onPress={back} />
          <h1>
            <bdi>{run.file.name}</bdi> · <span>{scoreOf(summarise(run.file))}</span>{' '}
            <Tags run={summarise(run.file)} />
            <TwistTag run={run.file} />
          </h1>
          <InputDisplay replay={replay} />
          <Actions replay={replay} />
        </div>
      </div>
    </section>
  );
}

function Transport({ replay }: { replay: Replay }): VNode {
  const isPlaying = replay.isPlaying.value;
  const speed = replay.speed.value;
  const speedButton = (label: string, by: number): VNode => {
    const next = SPEEDS[SPEEDS.indexOf(speed) + by] as number | undefined;
    return (
      <Button
        icon={by < 0 ? 'less' : 'more'}
        label={label}
        disabled={next === undefined}
        onPress={() => replay.setSpeed(next ?? speed)}
      />
    );
  };
  return (
    <div class="row">
      <Button icon="stepBack" label="Back one tick" onPress={() => replay.stepBy(-1)} />
      <Button
        look="primary"
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        first
        onPress={() => replay.togglePlaying()}
      />
      <Button icon="stepOn" label="On one tick" onPress={() => replay.stepBy(1)} />
      {speedButton('Slower', -1)}
      <b class="speed" role="status">
        {speed}×
      </b>
      {speedButton('Faster', 1)}
      <Timeline replay={replay} />
    </div>
  );
}
