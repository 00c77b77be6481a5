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
}

/** Returns true to keep the press from everything behind it, the browser included. */
export type PressHandler = (press: Press) => boolean;

/** A press goes to whatever has captured all input, then to the screen, then to the menus. */
const LAYERS = ['capture', 'screen', 'menus'] as const;
type Layer = (typeof LAYERS)[number];

const handlers: Record<Layer, PressHandler[]> = { capture: [], screen: [], menus: [] };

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
  const wasTaken = LAYERS.some((layer) => handlers[layer].some((handler) => handler(press)));
  lastDevice.value = press.device;
  return wasTaken;
}
