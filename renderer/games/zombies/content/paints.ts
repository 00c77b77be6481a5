import type { PaintJob } from '#engine/paint-jobs';

/** A coat and its stripes. Each is bright, or brightly striped, to stand out from the dead. */
export const PAINTS: PaintJob[] = [
  { id: 'racer', name: 'Racer', body: '#ffffff', trim: '#1f6bff' },
  { id: 'matador', name: 'Matador', body: '#e020c0', trim: '#ffd75e' },
  { id: 'midnight', name: 'Midnight', body: '#2b46ff', trim: '#ffffff' },
  { id: 'daybreak', name: 'Daybreak', body: '#ff9500', trim: '#fff6c8' },
];
