// Stored races depend on every number here: never edit a course, add another.
import type { CourseId } from './setup';

type Metres = readonly [east: number, south: number];

export interface Course {
  name: string;
  /** A compass bearing: where the wind comes from. */
  windFromDegrees: number;
  /** The gates in order, with open water from each to the next. The last is the start and finish. */
  gates: readonly Metres[];
  /** Where the tide runs hard, and the compass bearing that it runs towards. */
  streams: readonly (readonly [east: number, south: number, towardsDegrees: number])[];
}

const ROUND_BAR_ISLAND: readonly Metres[] = [
  [4450, 3950],
  [3620, 4300],
  [3800, 5010],
  [4640, 5010],
];

export const COURSES: Record<CourseId, Course> = {
  harbor: {
    name: 'Harbor Loop',
    windFromDegrees: 200,
    gates: [
      [5400, 5000],
      [6500, 5130],
      [7080, 5850],
      [6500, 6650],
      [5720, 6300],
      [5560, 5500],
      [6100, 4500],
      [5650, 3800],
      ...ROUND_BAR_ISLAND,
    ],
    streams: [
      [5600, 5900, 350],
      [7250, 5600, 335],
      [4950, 3950, 265],
    ],
  },
  porcupines: {
    name: 'The Porcupines',
    windFromDegrees: 160,
    gates: [
      [5700, 5080],
      [6800, 5120],
      [7900, 4700],
      [8600, 3800],
      [8900, 2950],
      [8400, 2430],
      [7650, 2950],
      [7130, 3750],
      [6950, 4430],
      [6250, 4400],
      [5800, 3850],
      ...ROUND_BAR_ISLAND,
    ],
    streams: [
      [6300, 5150, 90],
      [8350, 4400, 215],
      [7330, 3400, 210],
    ],
  },
  ironbound: {
    name: 'Round Ironbound',
    windFromDegrees: 290,
    gates: [
      [11080, 4250],
      [10500, 3770],
      [9650, 3950],
      [8950, 4850],
      [8720, 5800],
      [9150, 6800],
      [9900, 7300],
      [10700, 6750],
      [11250, 5850],
      [11280, 5000],
    ],
    streams: [
      [10480, 3770, 290],
      [8700, 5300, 10],
      [11000, 6350, 30],
    ],
  },
  'egg-rock': {
    name: 'Egg Rock Light',
    windFromDegrees: 260,
    gates: [
      [6550, 7600],
      [6720, 8650],
      [7500, 9400],
      [8700, 9450],
      [9750, 9950],
      [10300, 9400],
      [9500, 8650],
      [8750, 7500],
      [7800, 6600],
      [7100, 5600],
      [6300, 5130],
      [5620, 5600],
      [5820, 6600],
    ],
    streams: [
      [8100, 9450, 90],
      [9150, 8150, 325],
      [7450, 6100, 130],
    ],
  },
  turtle: {
    name: 'Turtle Ledges',
    windFromDegrees: 190,
    gates: [
      [12350, 9600],
      [13050, 10020],
      [13750, 9600],
      [13520, 8700],
      [13230, 8080],
      [13000, 7500],
      [12540, 7230],
      [12000, 6950],
      [11650, 7450],
      [12400, 8100],
      [11750, 8500],
      [11950, 9100],
    ],
    streams: [
      [13600, 9150, 350],
      [12650, 9700, 310],
    ],
  },
};
