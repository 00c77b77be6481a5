import type { Game } from './game';

/** In the order that the cabinets stand in the lobby. */
export const GAMES: readonly Game[] = [];
