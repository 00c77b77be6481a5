import type { PaintJob } from '#engine/paint-jobs';

/** A hull and its lights. Each keeps clear of the colours that foes wear. */
export const PAINTS: PaintJob[] = [
  { id: 'glacier', name: 'Glacier', body: '#ffffff', trim: '#9ff0ff' },
  { id: 'lagoon', name: 'Lagoon', body: '#14b8b0', trim: '#40ffe0' },
  { id: 'orchid', name: 'Orchid', body: '#9420e0', trim: '#ecc8ff' },
  { id: 'eclipse', name: 'Eclipse', body: '#1c2038', trim: '#ffffff' },
];
