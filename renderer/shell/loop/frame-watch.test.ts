import { expect, test, vi } from 'vitest';
import { FrameWatch } from './frame-watch';

test.each([
  ['a slow 4K canvas', 3840, 2160, 1, 33, 1],
  ['a 4K window that is still slow at half size', 1920, 1080, 2, 33, 1],
  ['the same at a third', 1280, 720, 3, 33, 0],
  ['a slow 1080p window', 1920, 1080, 1, 33, 0],
  ['a 4K canvas that keeps up', 3840, 2160, 1, 16.7, 0],
])('whether resolution is lowered for %s', (_name, width, height, divisor, gapMs, times) => {
  const surface = { canvas: { width, height }, divisor, lowerResolution: vi.fn() };
  const watch = new FrameWatch();
  for (let frame = 0; frame < 100; frame++) watch.note(gapMs, 5, surface);
  expect(surface.lowerResolution).toHaveBeenCalledTimes(times);
});
