// The bestiary. Foes keep to reds, pinks, yellows, limes and deep blues: no ship wears those.
import type { EnemyRecord } from '../rules/schema/enemies';
import { fan, launch, mortar, ray, ring } from './guns';

/** What a record leaves unsaid: one hit kills it, and it swoops in at the top and drifts down. */
const PLAIN = {
  armour: 0,
  heft: 1,
  entry: 'top',
  swoops: true,
  flight: { kind: 'drift', sway: 0 },
} as const;

// prettier-ignore
export const ENEMIES: EnemyRecord[] = [
  { ...PLAIN, id: 'drifter', name: 'Drifter', look: { art: 'drifter', colour: '#ff3caa' },
    radius: 14, speed: 1.15, points: 100 },
  { ...PLAIN, id: 'chaser', name: 'Chaser', look: { art: 'chaser', colour: '#ff463c' },
    radius: 11, speed: 1.6, points: 150, swoops: false,
    flight: { kind: 'chase', gainPerTick: 0.0006, topSpeedRatio: 2 } },
  { ...PLAIN, id: 'weaver', name: 'Weaver', look: { art: 'weaver', colour: '#beff3c' },
    radius: 13, speed: 1.4, points: 120, flight: { kind: 'drift', sway: 70 } },
  { ...PLAIN, id: 'gunner', name: 'Gunner', look: { art: 'gunner', colour: '#ffc828' },
    radius: 15, speed: 0.85, points: 200, heft: 2, gun: fan(110, 1) },
  { ...PLAIN, id: 'mite', name: 'Mite', look: { art: 'mite', colour: '#ff5ac8' },
    radius: 8, speed: 1.15, points: 30, heft: 0.3, entry: 'anywhere',
    flight: { kind: 'flock', turnRadians: 0.03 } },

  { ...PLAIN, id: 'geode', name: 'Geode', look: { art: 'geode', colour: '#ff4f9a' },
    radius: 23, speed: 1.1, points: 300, armour: 5, heft: 3, flight: { kind: 'bounce' },
    brood: { enemy: 'chip', count: 4 } },
  { ...PLAIN, id: 'chip', name: 'Chip', look: { art: 'chip', colour: '#ff4f9a' },
    radius: 10, speed: 1.6, points: 60, heft: 0.5, flight: { kind: 'bounce' } },
  { ...PLAIN, id: 'borer', name: 'Borer', look: { art: 'borer', colour: '#ffd83c' },
    radius: 15, speed: 0.8, points: 300, armour: 3, heft: 2, entry: 'anywhere',
    flight: { kind: 'lunge', restTicks: 70, speed: 7 } },
  { ...PLAIN, id: 'bulwark', name: 'Bulwark', look: { art: 'bulwark', colour: '#6e8cff' },
    radius: 22, speed: 0.8, points: 400, armour: 6, heft: 3, gun: fan(200, 3, 0.35) },

  { ...PLAIN, id: 'mine', name: 'Mine', look: { art: 'mine', colour: '#ff506e' },
    radius: 14, speed: 0.9, points: 200, heft: 2, burst: 6 },
  { ...PLAIN, id: 'marksman', name: 'Marksman', look: { art: 'marksman', colour: '#ff3c5a' },
    radius: 15, speed: 1.4, points: 350, armour: 3, heft: 3, entry: 'anywhere',
    flight: { kind: 'perch', depth: 24, stayTicks: 600 }, gun: ray(170, 14) },
  { ...PLAIN, id: 'magpie', name: 'Magpie', look: { art: 'magpie', colour: '#7882ff' },
    radius: 13, speed: 1.3, points: 250, armour: 2, heft: 1.5, entry: 'sides',
    flight: { kind: 'scavenge' } },

  { ...PLAIN, id: 'dart', name: 'Dart', look: { art: 'dart', colour: '#fff078' },
    radius: 11, speed: 4.2, points: 250, heft: 1.5, entry: 'sides', swoops: false },
  { ...PLAIN, id: 'bombard', name: 'Bombard', look: { art: 'bombard', colour: '#6e8cff' },
    radius: 20, speed: 1, points: 450, armour: 6, heft: 4,
    flight: { kind: 'perch', depth: 30, stayTicks: 660 }, gun: mortar(190, 52) },
  { ...PLAIN, id: 'pinwheel', name: 'Pinwheel', look: { art: 'pinwheel', colour: '#beff3c' },
    radius: 18, speed: 0.7, points: 400, armour: 5, heft: 4,
    gun: ring(190, 3, 0.3, { rounds: 4, speed: 0.7 }) },
  { ...PLAIN, id: 'cinder', name: 'Cinder', look: { art: 'cinder', colour: '#ffe65a' },
    radius: 8, speed: 1.3, points: 30, heft: 0.3, flight: { kind: 'drift', sway: 26 } },

  { ...PLAIN, id: 'flicker', name: 'Flicker', look: { art: 'flicker', colour: '#ff5ac8' },
    radius: 14, speed: 0.8, points: 300, heft: 1.5, entry: 'anywhere',
    flight: { kind: 'blink', restTicks: 40 } },
  { ...PLAIN, id: 'wasp', name: 'Wasp', look: { art: 'wasp', colour: '#ffd83c' },
    radius: 13, speed: 2, points: 300, heft: 2, entry: 'sides',
    flight: { kind: 'circle', range: 230 }, gun: fan(170, 1) },
  { ...PLAIN, id: 'paladin', name: 'Paladin', look: { art: 'paladin', colour: '#ff463c' },
    radius: 19, speed: 0.85, points: 450, armour: 2, heft: 3, swoops: false,
    flight: { kind: 'flock', turnRadians: 0.01 }, shieldRadians: 2.4 },

  { ...PLAIN, id: 'carrier', name: 'Carrier', look: { art: 'carrier', colour: '#ff5a5a' },
    radius: 28, speed: 0.75, points: 500, armour: 10, heft: 5, brood: { enemy: 'chaser', count: 4 } },
  { ...PLAIN, id: 'pod', name: 'Pod', look: { art: 'pod', colour: '#beff3c' },
    radius: 17, speed: 1, points: 200, armour: 4, heft: 2,
    flight: { kind: 'perch', depth: 0, stayTicks: 600 }, gun: launch(200, 5, 'mite') },
  { ...PLAIN, id: 'matron', name: 'Matron', look: { art: 'matron', colour: '#ff3caa' },
    radius: 30, speed: 0.7, points: 700, armour: 14, heft: 6,
    flight: { kind: 'perch', depth: 50, stayTicks: 800 }, gun: launch(150, 2, 'wasp'),
    brood: { enemy: 'mite', count: 12 } },

  { ...PLAIN, id: 'wraith', name: 'Wraith', look: { art: 'wraith', colour: '#c8ff64' },
    radius: 13, speed: 1.45, points: 300, heft: 1.5, entry: 'anywhere',
    flight: { kind: 'dodge', sidestep: 3.2 } },
  { ...PLAIN, id: 'warden', name: 'Warden', look: { art: 'warden', colour: '#7882ff' },
    radius: 21, speed: 0.9, points: 600, armour: 7, heft: 5,
    flight: { kind: 'perch', depth: 110, stayTicks: 520 }, wardRadius: 125 },
];
