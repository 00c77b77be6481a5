import { TICKS_PER_SECOND } from '#formats/limits';
import type { Ending, Story, Trace } from '#stage/story';
import { leaderboard, pointsOf } from '../rules/regatta';
import { leadingPlayer, medalTicks, outcomeOf } from '../rules/result';
import { gatesToFinish, standings } from '../rules/route';
import { formatTime, nameOf } from '../rules/wording';
import type { Boat, World } from '../rules/world';
import { captainOf, courseOf } from '../rules/world';

/** Where the rules' `checkpoint` puts them, after the score and the generator. */
const [GATES_PASSED, COURSE] = [4, 10];

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function seconds(ticks: number): string {
  return `${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2)} s`;
}

function againstTheClock(world: World, ticks: number): string {
  const medal = (['bronze', 'silver', 'gold', 'author'] as const).find(
    (each) => medalTicks(world, each) > 0 && ticks > medalTicks(world, each),
  );
  if (!medal) return `Home in ${formatTime(ticks)}`;
  const prize = medal === 'author' ? 'the author’s medal' : medal;
  return `${seconds(ticks - medalTicks(world, medal))} short of ${prize}`;
}

/** The rival is the winner or, if that is the player, the runner-up. */
function againstRival(world: World, boat: Boat, rival: Boat, hasWon: boolean): string {
  const side = `${hasWon ? 'ahead of' : 'behind'} ${nameOf(world, rival)}`;
  if (world.regatta) {
    const gap = Math.abs(pointsOf(world, boat.seat) - pointsOf(world, rival.seat));
    return gap === 0 ? `Level on points, but ${side}` : `${counted(gap, 'point')} ${side}`;
  }
  if (boat.finishTicks === null || rival.finishTicks === null) return `Home ${side}`;
  const gap = boat.finishTicks - rival.finishTicks;
  return gap === 0 ? `A whisker ${side}` : `${seconds(gap)} ${side}`;
}

function ending(world: Readonly<World>): Ending {
  const boat = leadingPlayer(world);
  const { bursts, buoysTouched, shortcuts } = world.logbooks[boat.seat];
  const note = `${counted(bursts, 'burst')}, ${counted(shortcuts, 'shortcut')}, ${counted(buoysTouched, 'buoy')} touched.`;
  const picture = { field: 'course', value: courseOf(world).id };
  const outcome = outcomeOf(world, boat);
  if (outcome.ending !== 'finished') {
    const left = counted(Math.max(0, gatesToFinish(world) - boat.splits.length), 'gate');
    const cause = outcome.ending === 'timed-out' ? 'Time ran out' : 'You turned back';
    return {
      words: boat.finishTicks === null ? `${cause} with ${left} to go` : cause,
      note,
      picture,
    };
  }
  const order = world.regatta ? leaderboard(world) : standings(world);
  const rival = order.find((other) => other !== boat);
  if (!rival) return { words: againstTheClock(world, boat.finishTicks ?? 0), note, picture };
  return {
    words: againstRival(world, boat, rival, order[0] === boat),
    note,
    picture: { field: 'captain', value: captainOf(world, rival).id },
  };
}

/** Of the whole race or regatta, in hundredths. */
function sharesSailed({ checkpoints, result }: Trace, world: Readonly<World>): number[] {
  const races = world.content.regatta?.races ?? 1;
  let racesRun = 0;
  const shares = checkpoints.map((checkpoint, place) => {
    const course = checkpoint[COURSE];
    if (!(course in world.content.courses)) return NaN;
    if (place > 0 && course !== checkpoints[place - 1][COURSE]) racesRun++;
    const gates = gatesToFinish({ ...world, course }) * world.players;
    return (100 * (racesRun + Math.min(1, checkpoint[GATES_PASSED] / gates))) / races;
  });
  return [...shares, result.rank === null ? (shares.at(-1) ?? 0) : 100];
}

export const story: Story<World> = {
  ending,
  chart: {
    label: 'Way sailed',
    valuesOf: sharesSailed,
    format: (share) => `${Math.round(share)}%`,
  },
};
