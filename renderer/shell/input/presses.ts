import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Binding } from '#engine/controls';
import type { Device } from './device';
import { lastDevice } from './device';

export interface Press {
  binding: Binding;
  device: Device;
  /** True while a held key or direction repeats. */
  repeats: boolean;
  /** The character that a key would type, if any. */
  character?: string;
  /** Another pad has just made the same press, so the two may be one pad shown twice. */
  isEcho?: boolean;
  /** Ctrl, Alt or Cmd is down. */
  isShortcut?: boolean;
}

/** Returns true to keep the press from everything behind it, the browser included. */
export type PressHandler = (press: Press) => boolean;

/** These hear echoes and shortcuts too: first what drops stray presses, then what asks whose it is. */
const RAW_LAYERS = ['guard', 'raw'] as const;
/** Then a press goes to whatever has captured all input, then to the screen, then to the menus. */
const LAYERS = [...RAW_LAYERS, 'capture', 'screen', 'menus'] as const;
type Layer = (typeof LAYERS)[number];

const handlers: Record<Layer, PressHandler[]> = {
  guard: [],
  raw: [],
  capture: [],
  screen: [],
  menus: [],
};

export function onPress(layer: Layer, handler: PressHandler): () => void {
  handlers[layer] = [handler, ...handlers[layer]];
  return () => (handlers[layer] = handlers[layer].filter((other) => other !== handler));
}

/** Hears presses for as long as a component is mounted. The latest to mount hears first. */
export function usePresses(handler: PressHandler, layer: Layer = 'screen'): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => onPress(layer, (press) => latest.current(press)), [layer]);
}

export function announcePress(press: Press): boolean {
  const isOrdinary = !press.isEcho && !press.isShortcut;
  const layers: readonly Layer[] = isOrdinary ? LAYERS : RAW_LAYERS;
  if (isOrdinary) lastDevice.value = press.device;
  return layers.some((layer) => handlers[layer].some((handler) => handler(press)));
}
