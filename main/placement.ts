import type { BrowserWindow } from 'electron';
import { screen } from 'electron';
import * as z from 'zod';
import type { StoreFormat } from '#formats/store-format';
import type { Box } from './clamp';
import { clampInto } from './clamp';
import type { JsonStore } from './storage/json-store';

const pixels = z.int().min(-100_000).max(100_000);
const length = pixels.min(1);
const schema = z.object({
  bounds: z.object({ x: pixels, y: pixels, width: length, height: length }).nullable(),
  maximised: z.boolean(),
});
type Placement = z.infer<typeof schema>;

export const PLACEMENT: StoreFormat<Placement> = {
  name: 'window',
  format: 1,
  schema,
  defaults: { bounds: null, maximised: false },
  upgrades: {},
  isExpendable: true,
};

/** Puts the window where it was, and keeps it on a display that is present. */
export function placeWindow(window: BrowserWindow, { bounds, maximised }: Placement): void {
  bringIntoView(window, bounds ?? window.getBounds());
  if (maximised) window.maximize();
  screen.on('display-removed', () => {
    if (!window.isDestroyed() && window.isNormal()) bringIntoView(window, window.getBounds());
  });
}

export async function savePlacement(
  window: BrowserWindow,
  store: JsonStore<Placement>,
): Promise<void> {
  await store.save({ bounds: window.getNormalBounds(), maximised: window.isMaximized() });
}

function bringIntoView(window: BrowserWindow, bounds: Box): void {
  window.setBounds(clampInto(bounds, screen.getDisplayMatching(bounds).workArea));
}
