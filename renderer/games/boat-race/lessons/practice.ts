import { TIME_TRIAL } from '../content/modes';
import { start } from '../rules/start';
import type { World } from '../rules/world';

export const SCENE = { width: 800, height: 450 };

/** A lone boat at the town pier, with content of its own that a lesson may change. */
export function practiceWorld(boat: string): World {
  return start({
    content: structuredClone(TIME_TRIAL),
    setup: {
      course: 'harbor',
      difficulty: 'normal',
      players: [{ boat, captain: 'adam', endless: true }],
    },
    seed: 1,
    revision: 1,
  });
}
