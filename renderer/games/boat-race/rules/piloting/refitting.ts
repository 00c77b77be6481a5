// How a rival, or a bot, judges a refit: by the time that it would save this boat, where she is going.
import { lerp } from '#engine/maths';
import type { Course } from '../knobs/course';
import type { Perks } from '../knobs/crew';
import { perksOf } from '../perks';
import type { Boat, World } from '../world';
import { captainOf, kindOf } from '../world';

const SURE_GRIP = 0.08;
/** A burst this many times the usual is as much as a boat can use. More throws her past the next gate. */
const USEFUL_BURST = 3.3;

/** About what share of a race's time these perks save. The numbers are fitted to bots' races. */
function savingOf(world: World, boat: Boat, perks: Perks, course: Course): number {
  const { sailShare, grip } = kindOf(world, boat);
  const { trick } = captainOf(world, boat);
  const snags = course.hazards.filter(({ kind }) => kind !== 'fog' && kind !== 'vessel').length;
  const trickWorth = trick ? 0.008 + (trick.burst ?? 0) * 0.003 : 0;
  const pace = perks.speed * lerp(perks.engine, perks.sails, sailShare);
  const burst = perks.burst * Math.sqrt(perks.charge);
  // A boat that slides, or a long one under sail, wastes half of a burst, and a fast one more.
  const burstWorth = (grip < SURE_GRIP || sailShare > 0 ? 0.045 : 0.09) / (pace * pace);
  return (
    0.75 * (1 - 1 / pace) +
    burstWorth * burst * (1 - burst / (2 * USEFUL_BURST)) +
    (0.01 + 0.17 * sailShare) * perks.turning +
    0.021 * perks.surge +
    (0.001 * course.streams.length + 0.035 * sailShare) * perks.weather -
    (0.017 + 0.004 * snags + 0.003 * perks.streak) * perks.knocks +
    0.014 * perks.slipstream +
    0.024 * perks.streak -
    (sailShare > 0 ? 0 : 0.006) * perks.strain +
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
