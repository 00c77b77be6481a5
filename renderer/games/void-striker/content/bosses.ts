import type { BossRecord, PartRecord } from '../rules/schema/bosses';
import type { Gun } from '../rules/schema/enemies';
import type { Content } from '../rules/schema/index';
import { fan, launch, mortar, ray, ring, rocks } from './guns';

// prettier-ignore
export const HUNTERS: Content['hunters'] = {
  worldSpeed: 0.4, firstWave: 3, wavesBetween: 6, health: 90, healthPerTier: 15, radius: 46,
  speed: 2.3, speedToGain: 1.65, agility: 0.03, huntTicks: 130, warningTicks: 54, restTicks: 75,
  chargeSpeed: 11, chargeLength: 480, rings: 3, ringShots: 13, ringTicks: 26,
  beamTicks: 75, beamRadians: 0.85,
  kills: 5, points: 2500, prize: 'shield', rarePrize: 'life', rareEvery: 1,
  forms: [
    { id: 'ravager', name: 'Ravager', art: 'ravager', attack: 'charge', advice: 'Step out of its lane' },
    { id: 'corona', name: 'Corona', art: 'corona', attack: 'rings', advice: 'Back off and find the gaps' },
    { id: 'trident', name: 'Trident', art: 'trident', attack: 'beam', advice: 'Leave the red wedge' },
  ],
};

type Place = [x: number, y: number, lagTicks?: number];

function parts(
  art: PartRecord['art'],
  radius: number,
  health: number,
  places: Place[],
  gun?: Gun,
): PartRecord[] {
  return places.map(([x, y, lagTicks = 0]) => ({
    art,
    x,
    y,
    lagTicks,
    radius,
    health,
    ...(gun && { gun }),
  }));
}

const pair = (x: number, y: number): Place[] => [
  [-x || 0, y],
  [x, y],
];
const tail = (...lags: number[]): Place[] => lags.map((lag) => [0, 0, lag]);
const phase = (pace: number, regrows: number, ...guns: Gun[]): BossRecord['phases'][number] => ({
  pace,
  regrows,
  guns,
});

const BOSS = { guard: 0.6, patienceTicks: 4200, points: 10_000, prize: 'life', spinRadians: 0 };

/** Health is for the first sector. The route multiplies it for each sector after. */
// prettier-ignore
export const BOSSES: BossRecord[] = [
  { ...BOSS, id: 'gatekeeper', name: 'Gatekeeper', advice: 'Break its guns to bare its core',
    look: { art: 'gatekeeper', colour: '#ff3c78' }, radius: 50, health: 230,
    path: { y: 120, across: 230, down: 22, lapTicks: 1000 },
    parts: [
      ...parts('turret', 21, 30, pair(88, 40), fan(190, 1, 0, { rounds: 2 })),
      ...parts('emitter', 23, 36, pair(158, 4), ring(280, 8, 0.3)),
    ],
    phases: [
      phase(1, 0, fan(200, 3, 0.3), launch(300, 4, 'chaser')),
      phase(1.3, 0, fan(140, 5, 0.34), launch(220, 10, 'mite')),
      phase(1.6, 2, ring(160, 6, 0.17, { rounds: 4 }), ray(300, 20)),
    ] },
  { ...BOSS, id: 'grinder', name: 'Grinder', advice: 'Shoot between its teeth',
    look: { art: 'grinder', colour: '#ffd23c' }, radius: 54, health: 310, spinRadians: 0.011,
    path: { y: 175, across: 250, down: 45, lapTicks: 1150 },
    parts: [
      ...parts('plate', 26, 26, [...pair(52, 90), ...pair(52, -90)]),
      ...parts('turret', 21, 26, pair(104, 0), fan(140, 3, 0.3)),
    ],
    phases: [
      phase(1, 0, rocks(170, 3)),
      phase(1.3, 2, rocks(150, 4), ring(150, 14, 0.22)),
      phase(1.6, 2, ring(110, 9, 0.35, { rounds: 2 }), launch(280, 2, 'borer')),
    ] },
  { ...BOSS, id: 'revenant', name: 'Revenant', advice: 'Never stand on a red line',
    look: { art: 'revenant', colour: '#a0ff50' }, radius: 48, health: 205,
    path: { y: 110, across: 170, down: 14, lapTicks: 1200 },
    parts: [
      ...parts('prism', 20, 28, pair(196, 14), ray(320, 18)),
      ...parts('turret', 21, 28, pair(132, 34), fan(170, 2, 0.3)),
      ...parts('bay', 22, 28, pair(76, 46), launch(380, 1, 'mine')),
    ],
    phases: [
      phase(1, 0),
      phase(1.4, 2, fan(100, 5, 0.3)),
      phase(1.8, 2, ray(260, 70, 0.6), fan(165, 7, 0.3)),
    ] },
  { ...BOSS, id: 'phoenix', name: 'Phoenix', advice: 'Keep moving. Its wings grow back',
    look: { art: 'phoenix', colour: '#ff4646' }, radius: 46, health: 215,
    path: { y: 135, across: 260, down: 45, lapTicks: 900 },
    parts: [
      ...parts('mortar', 22, 28, pair(92, 6), mortar(260, 56)),
      ...parts('emitter', 22, 28, pair(160, -24), ring(230, 9, 0.35)),
    ],
    phases: [
      phase(1, 0, fan(170, 3, 0.22)),
      phase(1.3, 4, fan(130, 5, 0.25)),
      phase(1.6, 4, ring(130, 4, 0.24, { rounds: 8 }), launch(300, 14, 'cinder')),
    ] },
  { ...BOSS, id: 'leviathan', name: 'Leviathan', advice: 'Slip behind its tail, and cut it short',
    look: { art: 'leviathan', colour: '#ffe650' }, radius: 42, health: 250,
    path: { y: 215, across: 350, down: 130, lapTicks: 1150 },
    parts: [
      ...parts('segment', 26, 20, tail(34, 86, 138, 190)),
      ...parts('emitter', 23, 20, tail(60, 164), ring(230, 8, 0.4)),
      ...parts('turret', 22, 20, tail(112, 216), fan(160, 1)),
    ],
    phases: [
      phase(1, 0, fan(180, 3, 0.3)),
      phase(1.15, 3, fan(120, 5, 0.3)),
      phase(1.3, 3, ring(130, 14, 0.22), mortar(220, 46, 2)),
    ] },
  { ...BOSS, id: 'queen', name: 'Hive Queen', advice: 'Burst her brood sacs first', points: 25_000, patienceTicks: 2400,
    look: { art: 'queen', colour: '#ff3caa' }, radius: 62, health: 860,
    path: { y: 135, across: 210, down: 25, lapTicks: 1100 },
    parts: [
      ...parts('bay', 26, 36, pair(104, 44), launch(230, 10, 'mite')),
      ...parts('mortar', 22, 30, pair(172, -8), mortar(300, 58)),
      ...parts('turret', 20, 26, pair(52, 92), fan(170, 3, 0.25, { speed: 1.55 })),
    ],
    phases: [
      phase(1, 0, ring(200, 12, 0.26, { speed: 1.2 })),
      phase(1.2, 2, ring(95, 22, 0.17, { speed: 1.2 }), launch(260, 4, 'wasp')),
      phase(1.5, 2, fan(120, 5, 0.3, { rounds: 3, speed: 1.55 }), launch(200, 5, 'stinger'), ray(340, 24)),
      phase(1.8, 4, ring(90, 7, 0.19, { rounds: 8, speed: 1.2 }), launch(240, 18, 'mite'),
        fan(130, 7, 0.25, { speed: 1.55 })),
    ] },
  { ...BOSS, id: 'eclipse', name: 'Eclipse', advice: 'The hole bends its fire, and yours', points: 25_000, patienceTicks: 2400,
    look: { art: 'eclipse', colour: '#ff4664' }, radius: 62, health: 770, spinRadians: -0.006,
    path: { y: 170, across: 200, down: 35, lapTicks: 1300 },
    parts: [
      ...parts('prism', 22, 30, pair(122, 0), ray(330, 18)),
      ...parts('emitter', 22, 30, pair(61, 106), ring(240, 9, 0.35, { speed: 1.2 })),
      ...parts('plate', 26, 30, pair(61, -106)),
    ],
    phases: [
      phase(1, 0, fan(190, 3, 0.3, { speed: 1.55 })),
      phase(1.2, 2, ring(120, 16, 0.2, { speed: 1.2 }), launch(340, 3, 'wraith')),
      phase(1.5, 2, ray(280, 80, -0.7), fan(120, 5, 0.3, { speed: 1.55 }), launch(320, 4, 'moonlet')),
      phase(1.8, 4, ring(90, 6, -0.2, { rounds: 8, speed: 1.2 }), mortar(240, 60)),
    ] },
];
