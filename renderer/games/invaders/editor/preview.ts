// A wave as the rules set it up, held still in the middle of its patrol.
import { place } from '#engine/body';
import type { Point } from '#engine/geometry';
import type { Breed } from '../rules/content';
import { alongCurve, flightPath, lowestFlight } from '../rules/entrances';
import { mechanisms } from '../rules/index';
import { breedOf } from '../rules/lookups';
import type { World } from '../rules/world';
import { build } from './build';
import type { Level, Wave } from './level';

/** A few are enough to show how all come in. */
const MOST_FLIGHTS = 6;
const FLIGHT_STEPS = 48;

export interface Preview {
  world: World;
  flights: { breed: Breed; points: Point[] }[];
}

export function previewOf({ sky, rule }: Omit<Level, 'waves'>, wave: Wave): Preview {
  const { content } = build({ sky, rule, waves: [wave] });
  const setup = { difficulty: 'normal' as const, players: [{ endless: true }] };
  const world = mechanisms.start({ content, setup, seed: 1, revision: mechanisms.revision });
  for (const invader of world.invaders) {
    const { home, width, height } = invader;
    invader.flight = 'ranked';
    place(invader, home.x + (world.march.reach - width) / 2, home.y - height / 2);
  }
  world.cannons[0].graceTicks = 0;
  const ranks = world.invaders.filter(({ parent }) => parent === null);
  const count = Math.min(MOST_FLIGHTS, ranks.length);
  const flights = Array.from({ length: count }, (_, turn) => {
    const invader = ranks[Math.round((turn * (ranks.length - 1)) / Math.max(1, count - 1))];
    const bends = flightPath(world, invader, invader);
    const points = Array.from({ length: FLIGHT_STEPS + 1 }, (_, step) => {
      const { x, y } = alongCurve(bends, step / FLIGHT_STEPS);
      return {
        x: x + invader.width / 2,
        y: Math.min(y, lowestFlight(world, invader)) + invader.height / 2,
      };
    });
    return { breed: breedOf(world, invader), points };
  });
  return { world, flights };
}
