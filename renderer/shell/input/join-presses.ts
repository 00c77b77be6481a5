import { useLayoutEffect, useRef } from 'preact/hooks';
import { means } from './commands';
import type { Device } from './device';
import { keyboard } from './device';
import { ECHO_MS } from './pad';
import { connectedPads } from './pad-list';
import { usePresses } from './presses';

/** Hears the join button. It waits out any echo, so that one pad cannot take two seats. */
export function useJoinPresses(onJoin: (pressers: Device[]) => void): void {
  const latest = useRef(onJoin);
  latest.current = onJoin;
  const waiting = useRef<{ pressers: Device[]; timer: number } | null>(null);
  const flush = (): void => {
    const pending = waiting.current;
    waiting.current = null;
    clearTimeout(pending?.timer);
    if (pending) latest.current(pending.pressers);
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
