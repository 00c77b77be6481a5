import type { PaintJob } from '#engine/paint-jobs';

/** A cannon, and its edges and cockpit. Green is the players' colour, so every cannon keeps to it. */
export const PAINTS: PaintJob[] = [
  { id: 'lime', name: 'Lime', body: '#b8ff30', trim: '#ffffff' },
  { id: 'jade', name: 'Jade', body: '#0a9a58', trim: '#00ffd0' },
  { id: 'mint', name: 'Mint chip', body: '#a8ffc0', trim: '#a8703c' },
  { id: 'laurel', name: 'Laurel', body: '#3cd820', trim: '#ffe040' },
];
