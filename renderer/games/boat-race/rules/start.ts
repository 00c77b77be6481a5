import { paintsIn } from '#engine/paint-jobs';
import { seedRandom } from '#engine/random';
import type { Start } from '#engine/rules';
import type { Content } from './content';
import { entriesOf, placeOfId } from './entries';
import { lineUp } from './grid';
import { BRIEFING_TICKS, drawCourses } from './regatta';
import type { Setup } from './setup';
import type { World } from './world';

export function start({ content, setup, seed }: Start<Content, Setup>): World {
  const world: World = {
    tick: 0,
    random: seedRandom(seed),
    content,
    paints: paintsIn(setup),
    course: 0,
    difficulty: setup.difficulty,
    players: setup.players.length,
    isEndless: setup.players.some(({ endless }) => endless),
    gunTick: 0,
    weather: { radians: 0, downwind: { x: 1, y: 0 }, wind: 0, tide: 0, phaseTicks: 0 },
    boats: [],
    logbooks: setup.players.map(() => ({ bursts: 0, buoysTouched: 0, shortcuts: 0, tricks: 0 })),
    lastSteeredTick: 0,
    hasTimedOut: false,
    regatta: content.regatta
      ? { stage: 'racing', stageTick: 0, results: [], offers: [], courses: [], signals: [] }
      : null,
  };
  const entries = entriesOf(content, setup);
  // Players start behind any rivals, so that there is someone to follow and to catch.
  if (entries.length > world.players) entries.reverse();
  if (content.regatta)
    lineUp(world, drawCourses(world, content.regatta, 1)[0], entries, BRIEFING_TICKS);
  else lineUp(world, placeOfId(content.courses, setup.course), entries);
  return world;
}
