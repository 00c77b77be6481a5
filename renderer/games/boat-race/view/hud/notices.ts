import { distance } from '#engine/geometry';
import { wrapAngle } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import { TICKS_PER_SECOND } from '#formats/limits';
import { shortcutOf } from '../../rules/gates';
import { signalFlying } from '../../rules/perks';
import { willBeDry } from '../../rules/piloting/lookout';
import { gatesAhead, lapOf, legOf } from '../../rules/route';
import { ticksLeft } from '../../rules/step';
import type { Boat, World } from '../../rules/world';
import { courseOf, lapsOf, raceClock } from '../../rules/world';
import { CREAM, GOLD, WARNING } from '../palette';
import type { Panel } from './panel';
import { plaque } from './panel';

const START_BOARD = plaque(270, 136, 18);
const GO_TICKS = 45;
const NOTICE_TICKS = 90;
const SIGNAL_TICKS = 200;
/** On average, as a share of the type's size. */
const LETTER_WIDTH = 0.52;
const LAST_CALL_SECONDS = 15;
const ASTRAY = { ticks: 180, range: 600, radians: 2 };

/** The one thing most worth saying. The panel's origin is high up, in the middle of `room`. */
export function drawNotice(
  panel: Panel,
  world: World,
  boat: Boat,
  ticksSinceTow: number,
  room: number,
): void {
  const clock = raceClock(world);
  if (clock < GO_TICKS) {
    const seconds = Math.min(
      world.content.race.countdownSeconds,
      Math.ceil(-clock / TICKS_PER_SECOND),
    );
    // On a split screen a notice stands lower, where this board would hide the grid.
    const y = world.players > 1 ? -80 : -14;
    panel.blit(START_BOARD, 0, y);
    panel.text(courseOf(world).name, 0, y - 42, 28);
    panel.text(clock < 0 ? String(seconds) : 'Go!', 0, y + 22, 76, GOLD);
  } else {
    const [text, colour] = noticeFor(world, boat, ticksSinceTow) ?? [];
    const [y, size] = world.players > 1 ? [0, 28] : [-62, 32];
    const mostLetters = room / (size * LETTER_WIDTH);
    const lines = text?.split('\n').flatMap((part) => linesOf(part, mostLetters)) ?? [];
    lines.forEach((line, row) => panel.banner(line, 0, y + row * size * 1.1, size, colour));
  }
}

function linesOf(text: string, mostLetters: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= mostLetters) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function noticeFor(world: World, boat: Boat, ticksSinceTow: number): [string, string] | null {
  const secondsLeft = Math.ceil(ticksLeft(world) / TICKS_PER_SECOND);
  if (boat.hasMissedGate) return ['Missed a buoy! Turn back', WARNING];
  if (secondsLeft <= LAST_CALL_SECONDS) return [`Race ends in ${secondsLeft}`, WARNING];
  if (ticksSinceTow < NOTICE_TICKS) return ['Towed off the rocks', CREAM];
  if (boat.stuckTicks > 45) return ['Aground! Steer away', WARNING];
  const signal = signalFlying(world);
  if (signal && world.tick - signal.tick < SIGNAL_TICKS)
    return [`${signal.name}!\n${signal.advice}`, GOLD];
  if (boat.throttle < 0.1 && Math.abs(boat.speed) < 0.3) return ['Push the throttle up', CREAM];
  if (isAstray(world, boat)) return ['Off course! Follow the arrow', WARNING];
  if (raceClock(world) - (boat.splits.at(-1) ?? -Infinity) >= NOTICE_TICKS) return null;
  const lap = lapOf(world, boat) + 1;
  if (legOf(world, boat) === 0) return [lap === lapsOf(world) ? 'Last lap!' : `Lap ${lap}`, GOLD];
  return shortcutNotice(world, boat);
}

/** A boat that never crosses her gate's line has not missed it, and could sail away unwarned. */
function isAstray(world: World, boat: Boat): boolean {
  const [gate] = gatesAhead(world, boat);
  return (
    raceClock(world) - (boat.splits.at(-1) ?? 0) > ASTRAY.ticks &&
    distance(boat, gate) > ASTRAY.range &&
    Math.abs(wrapAngle(angleTo(boat, gate) - boat.heading)) > ASTRAY.radians
  );
}

/** A leg before the fork, which is when it can still be chosen. */
function shortcutNotice(world: World, boat: Boat): [string, string] | null {
  const course = courseOf(world);
  const shortcut = shortcutOf(course);
  if (!course.shortcut || legOf(world, boat) + 1 !== shortcut?.first) return null;
  const { name } = course.shortcut;
  return willBeDry(world, boat, shortcut)
    ? [`${name} is dry`, WARNING]
    : [`Shortcut ahead: ${name}`, CREAM];
}
