import type { PaintJob } from '#engine/paint-jobs';

/** A hull and its lights. Foes wear reds, pinks, yellows and limes, so these keep clear of them. */
export const PAINTS: PaintJob[] = [
  { id: 'glacier', name: 'Glacier', body: '#ffffff', trim: '#9ff0ff' },
  { id: 'lagoon', name: 'Lagoon', body: '#14b8b0', trim: '#40ffe0' },
  { id: 'orchid', name: 'Orchid', body: '#7a3cff', trim: '#e0c8ff' },
  { id: 'eclipse', name: 'Eclipse', body: '#1c2038', trim: '#ffffff' },
];
