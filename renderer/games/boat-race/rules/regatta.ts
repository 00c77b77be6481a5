// A regatta is several races as one run: race, standings, a refit, a choice of course, race again.
import type { Input } from '#engine/input';
import { pick } from '#engine/random';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { RegattaRules } from './content';
import { placeOfId } from './entries';
import type { Emit } from './events';
import { lineUp } from './grid';
import { bestRefit } from './piloting/refitting';
import { standings } from './route';
import { hoistSignal } from './signals';
import type { Boat, Regatta, World } from './world';
import { courseOf, isPlayer, levelOf, playersOf, raceClock, whose } from './world';

/** Before each countdown, while the course is shown. */
export const BRIEFING_TICKS = 3 * TICKS_PER_SECOND;
/** After the last player finishes. Any rival who is not home by then is placed where she lies. */
const CLOSING_TICKS = 3 * TICKS_PER_SECOND;
const STANDINGS_TICKS = 5 * TICKS_PER_SECOND;
/** Live play waits for a pick. Without one, the first card is taken after this long. */
const PICKING_TICKS = 10 * TICKS_PER_SECOND;
const COURSES_OFFERED = 2;

/** False when there is no regatta, or time has run out with no player home. */
export function runRegatta(world: World, input: Input, isOutOfTime: boolean, emit: Emit): boolean {
  const [{ regatta }, rules] = [world, world.content.regatta];
  if (!regatta || !rules) return false;
  if (regatta.stage === 'racing') {
    hoistSignal(world, regatta, emit);
    const times = playersOf(world).map(({ finishTicks }) => finishTicks ?? Infinity);
    if (Math.min(...times) === Infinity) return !isOutOfTime;
    if (isOutOfTime || raceClock(world) >= Math.max(...times) + CLOSING_TICKS)
      scoreRace(world, regatta, emit);
  } else if (regatta.stage === 'standings') {
    if (world.tick - regatta.stageTick >= STANDINGS_TICKS)
      leaveStandings(world, regatta, rules, emit);
  } else if (regatta.stage === 'refit') refit(world, regatta, rules, input, emit);
  else if (regatta.stage === 'course') chooseCourse(world, regatta, input, emit);
  return true;
}

function begin(world: World, regatta: Regatta, stage: Regatta['stage']): void {
  regatta.stage = stage;
  regatta.stageTick = world.tick;
}

function scoreRace(world: World, regatta: Regatta, emit: Emit): void {
  const order = standings(world);
  const places = world.boats.map((boat) => order.indexOf(boat) + 1);
  const ticks = world.boats.map(({ finishTicks }) => finishTicks ?? raceClock(world));
  const race = regatta.results.push({ course: world.course, places, ticks });
  emit({ type: 'raceScored', race, places: [...places] });
  begin(world, regatta, 'standings');
}

function leaveStandings(world: World, regatta: Regatta, rules: RegattaRules, emit: Emit): void {
  if (regatta.results.length >= rules.races) {
    const [winner] = leaderboard(world);
    begin(world, regatta, 'podium');
    emit({ type: 'regattaEnded', winner: winner.seat, isPlayer: isPlayer(world, winner) });
    return;
  }
  begin(world, regatta, 'refit');
  regatta.courses = drawCourses(world, rules, COURSES_OFFERED);
  regatta.offers = world.boats.map(({ refits }) => {
    const unfitted = rules.refits.map((_, each) => each).filter((each) => !refits.includes(each));
    return drawSome(world, unfitted, rules.refitsOffered);
  });
}

/** What a player has picked from their offer, if they have. A rival on Easy takes the first card. */
function picked(world: World, regatta: Regatta, boat: Boat, input: Input): number | undefined {
  const offer = regatta.offers[boat.seat];
  if (!isPlayer(world, boat) && levelOf(world).rivals.kind === 'racing')
    return offer.at(bestRefit(world, boat, offer));
  const isLate = world.tick - regatta.stageTick >= PICKING_TICKS;
  const choice = isPlayer(world, boat) && !isLate ? input[boat.seat].choice : 1;
  return choice > 0 ? offer.at(choice - 1) : undefined;
}

function refit(
  world: World,
  regatta: Regatta,
  rules: RegattaRules,
  input: Input,
  emit: Emit,
): void {
  for (const boat of world.boats) {
    const card = picked(world, regatta, boat, input);
    if (card === undefined) continue;
    boat.refits.push(card);
    regatta.offers[boat.seat] = [];
    emit({ type: 'refitted', ...whose(world, boat), refit: rules.refits[card].id });
  }
  if (regatta.offers.some((offer) => offer.length > 0)) return;
  const { courses } = regatta;
  if (courses.length === 1) return beginRace(world, regatta, courses[0], emit);
  // Of two players, the one who is behind picks.
  const chooser = leaderboard(world).findLast((boat) => isPlayer(world, boat));
  regatta.offers = world.boats.map((boat) => (boat === chooser ? courses : []));
  begin(world, regatta, 'course');
}

function chooseCourse(world: World, regatta: Regatta, input: Input, emit: Emit): void {
  for (const boat of playersOf(world)) {
    const course = picked(world, regatta, boat, input);
    if (course !== undefined) return beginRace(world, regatta, course, emit);
  }
}

/** The leader starts at the back. */
function beginRace(world: World, regatta: Regatta, course: number, emit: Emit): void {
  lineUp(world, course, leaderboard(world).reverse(), BRIEFING_TICKS);
  regatta.offers = [];
  begin(world, regatta, 'racing');
  emit({ type: 'courseChanged', race: regatta.results.length + 1, course: courseOf(world).id });
}

/** The finale if it is due, and otherwise some of the courses not yet sailed. */
export function drawCourses(world: World, rules: RegattaRules, count: number): number[] {
  const sailed = world.regatta?.results.map(({ course }) => course) ?? [];
  const finale = placeOfId(world.content.courses, rules.finale);
  const fresh = world.content.courses
    .map((_, course) => course)
    .filter((course) => course !== finale && !sailed.includes(course));
  const isFinale = sailed.length === rules.races - 1 || fresh.length === 0;
  return isFinale ? [finale] : drawSome(world, fresh, count);
}

function drawSome(world: World, from: readonly number[], count: number): number[] {
  const drawn: number[] = [];
  while (drawn.length < Math.min(count, from.length))
    drawn.push(
      pick(
        world.random,
        from.filter((each) => !drawn.includes(each)),
      ),
    );
  return drawn;
}

/** What each race has given a seat. */
export function pointsByRace({ regatta, content }: World, seat: number): number[] {
  const rules = content.regatta;
  if (!regatta || !rules) return [];
  return regatta.results.map(
    ({ places }, race) =>
      (rules.points.at(places[seat] - 1) ?? 0) *
      (race === rules.races - 1 ? rules.finalePoints : 1),
  );
}

export function pointsOf(world: World, seat: number): number {
  return pointsByRace(world, seat).reduce((sum, points) => sum + points, 0);
}

/** By points. The latest race breaks a tie. */
export function leaderboard(world: World): Boat[] {
  const latest = ({ seat }: Boat): number => world.regatta?.results.at(-1)?.places[seat] ?? 0;
  return world.boats.toSorted(
    (a, b) => pointsOf(world, b.seat) - pointsOf(world, a.seat) || latest(a) - latest(b),
  );
}
