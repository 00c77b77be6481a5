import type { PaintJob } from '#engine/paint-jobs';

/** A hull and its canvas. Rivals sail their boats as they were built. */
export const PAINTS: PaintJob[] = [
  { id: 'lobster', name: 'Lobster', body: '#d81e2c', trim: '#fff3dc' },
  { id: 'blueberry', name: 'Blueberry', body: '#4338b8', trim: '#b9d4ff' },
  { id: 'spruce', name: 'Spruce', body: '#12704a', trim: '#e8f5d0' },
  { id: 'commodore', name: 'Commodore', body: '#1a1c28', trim: '#e0b040' },
];
