// Places are metres east and south of the chart's north-west corner.
import type { Course } from '../rules/knobs/course';
import { TIMES } from './times';

export const POTS = { kind: 'pots', pots: 5, sway: 22, slowing: 0.5, safeThrottle: 0.5 } as const;
export const LEDGE = { kind: 'shoal', drag: 0.06 } as const;
export const FERRY = { kind: 'vessel', look: 'ferry', halfKeel: 52, radius: 27 } as const;
export const LOBSTER_BOAT = {
  kind: 'vessel',
  look: 'lobster-boat',
  halfKeel: 22,
  radius: 12,
} as const;
export const TENDER = { kind: 'vessel', look: 'tender', halfKeel: 18, radius: 12 } as const;
export const WHALE = { kind: 'whale', speed: 0.9, radius: 85, slowing: 0.6, burst: 1.8 } as const;

// prettier-ignore
export const COURSES: Course[] = [
  {
    id: 'harbor', name: 'Harbor Loop', light: 'noon', tune: 'jig',
    blurb: 'Mind the ferry. Cross the bar while the tide covers it.',
    laps: 3, windFromDegrees: 200, wind: 1,
    gates: [
      [5500, 5100], [6450, 4950], [7080, 5850], [6500, 6650], [5720, 6300], [5560, 5500],
      [6100, 4500], [5650, 3800], [4200, 3850], [3400, 3950], [3340, 4600], [3850, 5060],
      [4750, 5000],
    ],
    streams: [[5600, 5900, 350], [7250, 5600, 335], [4950, 3950, 265]],
    shortcut: { name: 'The Bar', at: [3715, 4540], width: 100, firstGate: 10, skips: 2 },
    hazards: [
      { ...LEDGE, ends: [[3790, 4530], [3630, 4560]], radius: 55, driesBelow: 0.5 },
      { ...LEDGE, ends: [[3190, 4690], [3215, 4670]], radius: 28, driesBelow: 0.5 },
      { ...FERRY, route: [[5000, 3300], [4950, 4080]], speed: 0.9 },
    ],
    ...TIMES.harbor,
  },
  {
    id: 'porcupines', name: 'The Porcupines', light: 'morning', tune: 'reel',
    blurb: 'Weave home, or ease off and coast through the lobster pots.',
    laps: 3, windFromDegrees: 160, wind: 1,
    gates: [
      [5600, 5000], [6500, 4850], [7250, 5300], [7900, 4600], [8700, 4400], [8500, 3650],
      [9000, 2950], [8400, 2400], [7650, 2950], [7130, 3750], [6950, 4430], [6250, 4400], [5800, 3850], [4450, 3950],
      [3550, 4250], [3750, 5060], [4750, 5000],
    ],
    streams: [[6300, 5150, 90], [8350, 4400, 215], [7330, 3400, 210]],
    shortcut: { name: 'Pot Alley', at: [6550, 3380], width: 100, firstGate: 10, skips: 3 },
    hazards: [
      { ...POTS, ends: [[6800, 3080], [6900, 3520]] },
      { ...POTS, ends: [[6120, 3330], [6240, 3680]] },
      { ...POTS, ends: [[5050, 3880], [5080, 4080]], pots: 3 },
      { ...LOBSTER_BOAT, route: [[8150, 4200], [8200, 4750], [8400, 4650], [8350, 4150]], speed: 1.2 },
    ],
    ...TIMES.porcupines,
  },
  {
    id: 'ironbound', name: 'Round Ironbound', light: 'noon', tune: 'reel',
    blurb: 'Whirlpools under the cliffs. Go round with them, not against.',
    laps: 3, windFromDegrees: 290, wind: 1,
    gates: [
      [11150, 4150], [10500, 3770], [9650, 3700], [9400, 4450], [8350, 4450], [8250, 5150],
      [8800, 5700], [8500, 6450], [9150, 6800], [9600, 7650], [10750, 7050], [10980, 6200], [11600, 5700],
      [11300, 4950],
    ],
    streams: [[10480, 3770, 290], [11300, 5500, 10]],
    shortcut: { name: 'The Cauldron', at: [9900, 7090], width: 100, firstGate: 10, skips: 1 },
    hazards: [
      { kind: 'whirlpool', at: [9480, 7150], radius: 150, swirl: 1.8, slowing: 0.6 },
      { kind: 'whirlpool', at: [10280, 6980], radius: 140, swirl: -1.8, slowing: 0.6 },
      { kind: 'whirlpool', at: [8700, 5330], radius: 190, swirl: -2, slowing: 0.6 },
    ],
    ...TIMES.ironbound,
  },
  {
    id: 'egg-rock', name: 'Egg Rock Light', light: 'sunset', tune: 'jig',
    blurb: 'Whales at sunset. Miss the splash, and ride the wave.',
    laps: 3, windFromDegrees: 260, wind: 1,
    gates: [
      [6750, 7900], [6680, 8650], [7150, 9750], [8600, 9450], [9750, 9950], [10300, 9400],
      [9450, 8750], [9800, 7800], [9100, 7200], [8400, 7700], [8150, 6950], [7200, 6550],
      [6200, 6700], [6400, 7350],
    ],
    streams: [[8100, 9550, 80], [9500, 8300, 0]],
    shortcut: { name: 'Whale Gut', at: [7580, 9180], width: 100, firstGate: 3, skips: 1 },
    hazards: [
      { ...WHALE, route: [[7000, 8850], [7350, 9080]], breachSeconds: 3 },
      { ...WHALE, route: [[7850, 9230], [8150, 9320]], breachSeconds: 5 },
      { ...WHALE, route: [[7900, 6900], [7450, 6600], [7700, 6550]], breachSeconds: 3 },
    ],
    ...TIMES['egg-rock'],
  },
  {
    id: 'turtle', name: 'Turtle Ledges', light: 'morning', tune: 'hornpipe',
    blurb: 'Tight turns, among ledges that come and go with the tide.',
    laps: 4, windFromDegrees: 190, wind: 1,
    gates: [
      [12350, 9600], [13050, 10020], [13750, 9600], [13520, 8700], [13230, 8080], [13000, 7500],
      [12540, 7230], [12000, 6950], [11650, 7450], [12400, 8100], [11750, 8500], [11950, 9100],
    ],
    streams: [[13600, 9150, 350], [12650, 9700, 310]],
    shortcut: { name: 'Seal Ledge', at: [11660, 7980], width: 90, firstGate: 10, skips: 1 },
    hazards: [
      { ...LEDGE, ends: [[11400, 7950], [11850, 8020]], radius: 50, driesBelow: 0.55 },
      { ...LEDGE, ends: [[13400, 9650], [13450, 9740]], radius: 45, driesBelow: 0.7 },
      { ...LEDGE, ends: [[12350, 9150], [12250, 9250]], radius: 40, driesBelow: 0.7 },
      { ...LOBSTER_BOAT, route: [[12400, 9850], [12800, 9700], [12750, 10150]], speed: 0.9 },
    ],
    ...TIMES.turtle,
  },
  {
    id: 'jordan', name: 'Jordan in Fog', light: 'mist', tune: 'waltz',
    blurb: 'Narrow sounds in rolling fog. Steer for the lamps.',
    laps: 4, windFromDegrees: 120, wind: 1,
    gates: [
      [11420, 1850], [11100, 1150], [10500, 1450], [9750, 1900], [9050, 2300], [9900, 2900],
      [9500, 3600], [10600, 3840], [11400, 3950], [11590, 3250], [11560, 2450],
    ],
    streams: [[10900, 3870, 90], [11650, 2900, 5]],
    shortcut: { name: 'Blind Man’s Reach', at: [10650, 1960], width: 100, firstGate: 2, skips: 2 },
    hazards: [
      { kind: 'fog', route: [[10300, 1900], [11100, 1700]], speed: 0.35, radius: 560 },
      { kind: 'fog', route: [[9600, 2900], [10900, 3900], [11700, 3000], [10500, 3500]], speed: 0.6, radius: 520 },
      { ...POTS, ends: [[11050, 1780], [10950, 2120]] },
      { ...POTS, ends: [[10300, 1750], [10300, 2080]] },
      { ...LOBSTER_BOAT, route: [[9250, 2850], [9750, 2350], [9850, 2450], [9400, 2950]], speed: 1 },
    ],
    ...TIMES.jordan,
  },
  {
    id: 'gale', name: 'Southerly Gale', light: 'storm', tune: 'hornpipe',
    blurb: 'Big seas. Ease off into them, and surf them home.',
    laps: 4, windFromDegrees: 170, wind: 1.05,
    gates: [
      [10600, 7300], [11450, 7800], [10450, 8550], [10650, 9350], [9850, 10050], [9200, 9500],
      [9400, 8650], [8650, 8150], [8850, 7300], [9750, 7300],
    ],
    streams: [],
    shortcut: { name: 'The Teeth', at: [10670, 7900], width: 100, firstGate: 2, skips: 1 },
    hazards: [
      { kind: 'swell', spacing: 560, speed: 1.2, slowing: 0.35, burst: 1.4, safeThrottle: 0.75 },
      { ...LEDGE, ends: [[10850, 7780], [10860, 7900]], radius: 40, driesBelow: 1.2 },
      { ...LEDGE, ends: [[10400, 7700], [10450, 7720]], radius: 40, driesBelow: 1.2 },
    ],
    ...TIMES.gale,
  },
  {
    id: 'lanterns', name: 'Harbor Lights', light: 'night', tune: 'waltz',
    blurb: 'A slalom by lantern light, among the liner’s tenders.',
    laps: 4, windFromDegrees: 230, wind: 1,
    gates: [
      [7750, 4750], [7950, 5400], [8700, 5350], [8850, 6350], [8400, 7000], [7900, 6350],
      [7500, 6700], [6900, 6400], [7450, 5750], [6900, 5300], [6100, 5150], [6200, 4500],
      [7050, 4700],
    ],
    streams: [[8750, 5800, 180]],
    shortcut: { name: 'Under the Bow', at: [8450, 6190], width: 130, firstGate: 4, skips: 2 },
    hazards: [
      { ...TENDER, route: [[8100, 5700], [8550, 5650], [8550, 5850]], speed: 1.1 },
      { ...TENDER, route: [[7650, 5650], [6900, 5350], [7000, 5200], [7600, 5450]], speed: 1.3 },
      { ...TENDER, route: [[7900, 6180], [7400, 6850], [7650, 6900]], speed: 1.2 },
    ],
    ...TIMES.lanterns,
  },
];
