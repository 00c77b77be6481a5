import { boatRace } from './boat-race/index';
import type { Game } from './game';
import { invaders } from './invaders/index';
import { voidStriker } from './void-striker/index';
import { zombies } from './zombies/index';

/** In the order that the cabinets stand in the lobby. */
export const GAMES: readonly Game[] = [voidStriker, zombies, boatRace, invaders];
