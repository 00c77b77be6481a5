// How a rival, or a bot, judges a refit: by the time that it would save this boat, where she is going.
import { lerp } from '#engine/maths';
import type { Course } from '../knobs/course';
import type { Perks } from '../knobs/crew';
import { perksOf } from '../perks';
import type { Boat, World } from '../world';
import { captainOf, kindOf } from '../world';

const SURE_GRIP = 0.08;

/** About what share of a race's time these perks save. The numbers are fitted to bots' races. */
function savingOf(world: World, boat: Boat, perks: Perks, course: Course): number {
  const { sailShare, grip } = kindOf(world, boat);
  const { trick } = captainOf(world, boat);
  const snags = course.hazards.filter(({ kind }) => kind !== 'fog' && kind !== 'vessel').length;
  const trickWorth = trick ? 0.007 + (trick.burst ?? 0) * 0.003 : 0;
  // A boat that slides, or a long one under sail, meets more buoys and needs more rudder.
  const clumsiness = grip < SURE_GRIP || sailShare > 0 ? 1 : 0.4;
  return (
    0.5 * perks.speed * lerp(perks.engine, perks.sails, sailShare) +
    0.08 * clumsiness * perks.turning +
    0.016 * perks.surge +
    (0.001 * course.streams.length + 0.035 * sailShare) * perks.weather -
    (0.035 + 0.005 * snags) * clumsiness * Math.min(1.5, perks.knocks) +
    (0.028 - 0.016 * clumsiness) * perks.burst * Math.min(1.5, Math.sqrt(perks.charge)) +
    0.012 * perks.slipstream +
    0.014 * perks.streak * (perks.knocks === 0 ? 1.5 : 1) -
    (sailShare > 0 ? 0.003 : 0.015) * perks.strain +
    trickWorth / perks.cooldown
  );
}

/** Its place in the offer. */
export function bestRefit(world: World, boat: Boat, offer: readonly number[]): number {
  const courses = (world.regatta?.courses ?? []).map((course) => world.content.courses[course]);
  const savings = offer.map((refit) => {
    const perks = perksOf(world, { ...boat, refits: [...boat.refits, refit] }, false);
    return courses.reduce((sum, course) => sum + savingOf(world, boat, perks, course), 0);
  });
  return savings.indexOf(Math.max(...savings));
}
