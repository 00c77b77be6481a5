import type { PaintJob } from '#engine/paint-jobs';

/** A cannon and its cockpit. No invader or bomb is green, so every cannon is. */
export const PAINTS: PaintJob[] = [
  { id: 'lime', name: 'Lime', body: '#b8ff30', trim: '#ffffff' },
  { id: 'jade', name: 'Jade', body: '#10c070', trim: '#c8ffe0' },
  { id: 'mint', name: 'Mint', body: '#a8ffc0', trim: '#0a8a50' },
  { id: 'laurel', name: 'Laurel', body: '#3cd820', trim: '#ffe040' },
];
