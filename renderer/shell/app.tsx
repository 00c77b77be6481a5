import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { live } from './session/flow';
import { GameCanvas } from './loop/game-canvas';
import { Screen } from './screens/screen';
import { route } from './state/routes';
import { comfort } from './state/store';
import { Notices } from './ui/notices';

const SCREENS_OVER_PLAY = ['playing', 'paused', 'results'];

export function App(): VNode {
  useSignalEffect(() => {
    const { textScale, highContrast, reducedMotion } = comfort.value;
    const { style, dataset } = document.documentElement;
    style.setProperty('--text-scale', String(textScale));
    Object.assign(dataset, { contrast: highContrast, still: reducedMotion });
  });
  const run = SCREENS_OVER_PLAY.includes(route.value.name) ? live.value : null;
  return (
    <>
      <main style={{ '--accent': run?.game.colour }}>
        {run && <GameCanvas loop={run.play.loop} />}
        <Screen key={route.value} route={route.value} />
      </main>
      <Notices />
    </>
  );
}
