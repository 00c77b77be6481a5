import { existsSync } from 'node:fs';
import { GAMES } from '#games/index';
import { Lab } from './lab';
import { STANDARD } from './standard';

export const DEPTH_SEEDS = 40;

/** Measures each game that has a probe in this folder, which exports it as `probe`. */
export async function depth({ games, only, seeds }) {
  for (const game of GAMES.filter(({ id }) => games.length === 0 || games.includes(id))) {
    const file = new URL(`./${game.id}.ts`, import.meta.url);
    if (!existsSync(file)) continue;
    const { probe } = await import(file.href);
    const lab = new Lab(game, probe, seeds);
    console.log(` ${game.name}, ${seeds} seeds`);
    for (const [name, measure] of Object.entries({ ...(probe.hasArc && STANDARD), ...probe.own })) {
      if (only.length === 0 || only.includes(name)) measure(lab);
    }
  }
}
