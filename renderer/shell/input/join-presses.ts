import { options } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { means } from './commands';
import type { Device } from './device';
import { keyboard } from './device';
import { ECHO_MS } from './pad';
import { connectedPads } from './pad-list';
import { usePresses } from './presses';

/** Preact would otherwise render after the press has been handled, by handlers that knew the old seats. */
function renderAtOnce(change: () => void): void {
  const usual = options.debounceRendering?.bind(options);
  const renders: (() => void)[] = [];
  options.debounceRendering = (render) => renders.push(render);
  change();
  options.debounceRendering = usual;
  for (const render of renders) render();
}

/** Hears the join button. It waits out any echo, so that one pad cannot take two seats. */
export function useJoinPresses(onJoin: (pressers: Device[]) => void): void {
  const latest = useRef(onJoin);
  latest.current = onJoin;
  const waiting = useRef<{ pressers: Device[]; timer: number } | null>(null);
  const flush = (): void => {
    const pending = waiting.current;
    waiting.current = null;
    clearTimeout(pending?.timer);
    if (pending) renderAtOnce(() => latest.current(pending.pressers));
  };
  useLayoutEffect(() => () => clearTimeout(waiting.current?.timer), []);
  usePresses(({ binding, device, repeats, isEcho, isShortcut }) => {
    if (isEcho) waiting.current?.pressers.push(device);
    if (isEcho || isShortcut) return false;
    flush();
    if (!means(binding, 'join')) return false;
    if (repeats) return true;
    waiting.current = { pressers: [device], timer: window.setTimeout(flush, ECHO_MS) };
    if (device === keyboard || connectedPads().length < 2) flush();
    return true;
  }, 'raw');
}
