// The bot tries a short run in each direction, and standing still, and takes the least worrying.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { cos, sin, TAU } from '#engine/trig';
import { paceAt } from '../rules/ground';
import { canRoll } from '../rules/players';
import { clearShare, slide } from '../rules/walls';
import type { Errand, Outlook } from './errands';
import { errandOf } from './errands';
import type { Dangers } from './fears';
import { dangersOf, harmAt, pressAt, uneaseAt } from './fears';
import { crampAt } from './ground';

const DIRECTIONS = 12;
const LOOK_AHEAD_TICKS = 20;
/** A run is checked for harm this often along its length. */
const STRIDE_TICKS = 4;
/** The fear of a certain hurt, one stride away. A later one is feared less: things may change. */
const HURT = 120;
/** A way that leads on to open ground is better than one that ends at a wall. */
const ROOM_BEYOND = 90;
const DEAD_END = 4;
/** With a card that makes the roll a weapon, a crowd this near is worth this much more fear. */
const TEMPTATION = { count: 4, range: 190, fear: 2 };

const WAYS: Point[] = [
  { x: 0, y: 0 },
  ...Array.from({ length: DIRECTIONS }, (_, turn) => ({
    x: cos((turn * TAU) / DIRECTIONS),
    y: sin((turn * TAU) / DIRECTIONS),
  })),
];

interface Trip {
  way: Point;
  end: Point;
  fear: number;
  /** The ticks until it first hurts. */
  safeTicks: number;
}

export function bestStep(outlook: Outlook, reactionTicks: number): Point & { rolls: boolean } {
  const { world, player } = outlook;
  const [dangers, errand] = [dangersOf(outlook), errandOf(outlook)];
  const ticks = Math.max(LOOK_AHEAD_TICKS, reactionTicks);
  const runs = WAYS.map((way) => tryRun(outlook, dangers, way, ticks));
  const run = leastWorrying(outlook, errand, runs);
  const { roll } = world.content.player;
  // The roll is kept for a hurt that cannot wait until the next look.
  const isCornered = run.safeTicks <= reactionTicks + STRIDE_TICKS;
  const isWeapon = player.tricks.some(({ when }) => when === 'roll' || when === 'rolling');
  const crowd = outlook.byRange.at(TEMPTATION.count - 1);
  const isTempted = isWeapon && crowd !== undefined && distance(crowd, player) < TEMPTATION.range;
  if (!roll || !canRoll(world, player) || !(isCornered || isTempted))
    return { ...run.way, rolls: false };
  const rolls = WAYS.slice(1).map((way) => tryRoll(outlook, dangers, way, roll));
  const rolled = leastWorrying(outlook, errand, rolls);
  const isBetter =
    rolled.fear < run.fear + (isTempted ? TEMPTATION.fear : 0) && rolled.safeTicks >= run.safeTicks;
  return { ...(isBetter ? rolled : run).way, rolls: isBetter };
}

function tryRun(outlook: Outlook, dangers: Dangers, way: Point, ticks: number): Trip {
  const { world, arena, player } = outlook;
  const end = { x: player.x, y: player.y, radius: player.radius };
  const speed = world.content.player.speed * player.boosts.speed;
  let [fear, safeTicks] = [0, Infinity];
  for (let tick = STRIDE_TICKS; tick <= ticks; tick += STRIDE_TICKS) {
    const stride = speed * paceAt(world, arena, end.x, end.y) * STRIDE_TICKS;
    slide(arena, end, way.x * stride, way.y * stride);
    const harm = tick < player.graceTicks ? 0 : harmAt(dangers, end, tick);
    if (harm >= 1) safeTicks = Math.min(safeTicks, tick);
    fear += (HURT * harm * STRIDE_TICKS * STRIDE_TICKS) / (tick * tick);
  }
  return { way, end, safeTicks, fear: fear + fearOfEnd(outlook, dangers, way, end, ticks) };
}

/** Nothing hurts on the way, so all that matters is where it lands. */
function tryRoll(
  outlook: Outlook,
  dangers: Dangers,
  way: Point,
  { speed, ticks }: { speed: number; ticks: number },
): Trip {
  const { arena, player } = outlook;
  const end = { x: player.x, y: player.y, radius: player.radius };
  slide(arena, end, way.x * speed * ticks, way.y * speed * ticks);
  const harm = harmAt(dangers, end, ticks);
  const fear = (HURT * harm) / 4 + fearOfEnd(outlook, dangers, way, end, ticks);
  return { way, end, fear, safeTicks: harm >= 1 ? ticks : Infinity };
}

function fearOfEnd(
  outlook: Outlook,
  dangers: Dangers,
  way: Point,
  end: Point,
  ticks: number,
): number {
  const room =
    ROOM_BEYOND * clearShare(outlook.arena, end, way.x * ROOM_BEYOND, way.y * ROOM_BEYOND);
  const beyond = { x: end.x + way.x * room, y: end.y + way.y * room };
  const press = pressAt(dangers, end, ticks) * 0.7 + pressAt(dangers, beyond, ticks) * 0.3;
  const cramp = crampAt(outlook.arena, end);
  return press * (1 + cramp) + cramp * DEAD_END + uneaseAt(outlook, dangers, end);
}

function leastWorrying({ player }: Outlook, errand: Errand, trips: Trip[]): Trip {
  const worries = trips.map(({ way, end, fear }) => {
    const longing = Math.max(errand.slack, distance(end, errand)) * errand.urge;
    // Keeping going beats dithering between two equal ways.
    return fear + longing - (way.x * player.vx + way.y * player.vy) * 0.08;
  });
  return trips[worries.indexOf(Math.min(...worries))];
}
