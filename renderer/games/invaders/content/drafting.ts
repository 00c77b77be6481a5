// Shorthands for writing zones.
import type { Formation, WavePlan } from '../rules/content';

export const PITCH = 21;

/** `grid` has one line for each row, and one letter for each place, from the breeds' own letters. */
export function formation(id: string, name: string, entrance: string, grid: string): Formation {
  return { id, name, pitch: PITCH, entrance, rows: grid.trim().split(/\s+/) };
}

const USUAL: Omit<WavePlan, 'formations'> = {
  motion: 'patrol',
  speed: 0.4,
  reach: 110,
  hurry: 1.2,
  sink: 0.03,
  fireChance: 0.0045,
  diveEveryTicks: 150,
  shields: 0,
  startsLower: 0,
};

/** `formations` is one id, or several with spaces between for the seed to pick from. */
export function wave(formations: string, changes: Partial<WavePlan> = {}): WavePlan {
  return { ...USUAL, formations: formations.split(' '), ...changes };
}

export function giantWave(formation: string, changes: Partial<WavePlan> = {}): WavePlan {
  return wave(formation, {
    motion: 'hover',
    reach: 170,
    hurry: 0,
    sink: 0,
    fireChance: 0.003,
    startsLower: 40,
    ...changes,
  });
}
