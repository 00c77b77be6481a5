import type { PaintJob } from '#engine/paint-jobs';

/** A coat and its stripes. Each is bright, to stand out from the dead. */
export const PAINTS: PaintJob[] = [
  { id: 'racer', name: 'Racer', body: '#1f7bff', trim: '#ffffff' },
  { id: 'matador', name: 'Matador', body: '#e020c0', trim: '#ffd75e' },
  { id: 'lifeguard', name: 'Lifeguard', body: '#00a8c0', trim: '#ffe97a' },
  { id: 'daybreak', name: 'Daybreak', body: '#ff9500', trim: '#fff6c8' },
];
