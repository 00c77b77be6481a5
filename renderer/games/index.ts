import type { Game } from './game';
import { voidStriker } from './void-striker/index';

/** In the order that the cabinets stand in the lobby. */
export const GAMES: readonly Game[] = [voidStriker];
