import { Refusal } from '#formats/refusal';
import type { Game } from './game';
import { GAMES } from './index';
import { hasMode } from '#runs/setup';

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

export function requireGame(id: string): Game {
  const game = findGame(id);
  if (game) return game;
  const ids = GAMES.map((known) => known.id).join(', ');
  throw new Refusal(`There is no game called "${id}" (the games are ${ids}).`);
}

export function requireMode(game: Game, mode: string): string {
  if (hasMode(game, mode)) return mode;
  const modes = Object.keys(game.rules.modes).join(', ');
  throw new Refusal(`${game.name} has no mode called "${mode}" (its modes are ${modes}).`);
}
