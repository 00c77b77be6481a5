import type { Squad, WavePlan } from '../../rules/schema/sectors';

type Row = [size: number, enemy: string, shape: Squad['shape'], lane: number];

/** Escorts, asteroids and hunters are added to a wave by rule, and so are squads already met. */
export function wave(
  name: string,
  advice: string,
  rows: Row[],
  { extraAsteroids = 0, earnsMod = false } = {},
): WavePlan {
  const squads = rows.map(([size, enemy, shape, lane]): Squad => ({ enemy, shape, size, lane }));
  return { name, advice, extraAsteroids, earnsMod, squads };
}

export const EARNS_MOD = { earnsMod: true };
