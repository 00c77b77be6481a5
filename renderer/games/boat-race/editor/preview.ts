// A course as the rules set it up, with the fleet on the grid, for the game's own view to draw.
import { RACE } from '../content/modes';
import { start } from '../rules/start';
import type { World } from '../rules/world';
import { build, courseOf } from './build';
import type { Level } from './level';

export function previewOf(level: Level): World {
  const players = [{ boat: RACE.boats[0].id, captain: RACE.captains[0].id, endless: true }];
  const setup = { course: courseOf(level).id, difficulty: 'normal' as const, players };
  return start({ content: build(level).content, setup, seed: 1, revision: 1 });
}
