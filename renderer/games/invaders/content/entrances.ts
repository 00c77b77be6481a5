import type { Entrance } from '../rules/content';

/** Written as `'x,y x,y'`, in shares of the field. */
function path(points: string): Entrance['path'] {
  return points.split(' ').map((point) => {
    const [x, y] = point.split(',').map(Number);
    return { x, y };
  });
}

// prettier-ignore
export const ENTRANCES: Entrance[] = [
  { id: 'rain', name: 'Rain', path: path('0,-0.2 0,0.9'), keepsLane: true,
    mirror: 'none', order: 'from the middle', flightTicks: 60, spreadTicks: 50 },
  { id: 'pincer', name: 'Pincer', path: path('-0.1,0.6 0.5,0.9 0.9,0.3'),
    mirror: 'right half', order: 'one by one', flightTicks: 85, spreadTicks: 85 },
  { id: 'snake', name: 'Snake', path: path('-0.1,0.1 2.2,0.1 0.9,1.2 -1,0.7'),
    mirror: 'none', order: 'one by one', flightTicks: 110, spreadTicks: 100 },
  { id: 'loops', name: 'Twin loops', path: path('0.45,-0.1 0.5,1.1 -0.7,0.9 -0.1,-0.3'),
    mirror: 'right half', order: 'one by one', flightTicks: 100, spreadTicks: 90 },
  { id: 'zip', name: 'Zip', path: path('-1,0.3 0.2,0.3'), keepsLane: true,
    mirror: 'odd rows', order: 'by row', flightTicks: 70, spreadTicks: 60 },
  { id: 'fountain', name: 'Fountain', path: path('0.5,-0.1 0.5,0.8 0.5,0.9'),
    mirror: 'none', order: 'from the middle', flightTicks: 75, spreadTicks: 80 },
  { id: 'braid', name: 'Braid', path: path('-0.2,-0.1 0.6,0.4 -0.5,0.9'), keepsLane: true,
    mirror: 'odd columns', order: 'by row', flightTicks: 95, spreadTicks: 60 },
  { id: 'wave', name: 'Wave', path: path('-0.3,-0.2 -0.3,1.2 0.25,0.3'), keepsLane: true,
    mirror: 'none', order: 'by column', flightTicks: 80, spreadTicks: 80 },
  { id: 'loom', name: 'Loom', path: path('0,-0.45 0,0'), keepsLane: true,
    mirror: 'none', order: 'by row', flightTicks: 170, spreadTicks: 0 },
];
