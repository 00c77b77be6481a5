import { TICKS_PER_SECOND } from '#formats/limits';
import { COURSES } from '../../rules/courses';
import { gatesOf } from '../../rules/gates';
import { ticksLeft } from '../../rules/step';
import type { Boat, World } from '../../rules/world';
import { raceClock } from '../../rules/world';
import { CREAM, GOLD } from '../palette';
import type { Panel } from './panel';
import { plaque } from './panel';

const WARNING = '#ffb199';
const START_BOARD = plaque(270, 136, 18);
const GO_TICKS = 45;
const NOTICE_TICKS = 90;
const LAST_CALL_SECONDS = 15;

/** The one thing most worth saying. The panel's origin is high in the middle of the pane. */
export function drawNotice(panel: Panel, world: World, boat: Boat, ticksSinceTow: number): void {
  const clock = raceClock(world);
  if (clock < GO_TICKS) {
    panel.blit(START_BOARD, 0, -14);
    panel.text(COURSES[world.course].name, 0, -56, 28);
    panel.text(clock < 0 ? String(Math.ceil(-clock / TICKS_PER_SECOND)) : 'Go!', 0, 8, 76, GOLD);
  } else {
    const [text, colour] = noticeFor(world, boat, ticksSinceTow) ?? [];
    if (text) panel.banner(text, 0, 0, 32, colour);
  }
}

function noticeFor(world: World, boat: Boat, ticksSinceTow: number): [string, string] | null {
  const secondsLeft = Math.ceil(ticksLeft(world) / TICKS_PER_SECOND);
  if (boat.hasMissedGate) return ['Missed a buoy! Turn back', WARNING];
  if (secondsLeft <= LAST_CALL_SECONDS) return [`Race ends in ${secondsLeft}`, WARNING];
  if (ticksSinceTow < NOTICE_TICKS) return ['Towed off the rocks', CREAM];
  if (boat.stuckTicks > 45) return ['Aground! Steer away', WARNING];
  if (boat.throttle < 0.1 && Math.abs(boat.speed) < 0.3) return ['Push the throttle up', CREAM];
  const lapsDone = boat.splits.length / gatesOf(world.course).length;
  const isNewLap =
    lapsDone % 1 === 0 && raceClock(world) - (boat.splits.at(-1) ?? -Infinity) < NOTICE_TICKS;
  if (!isNewLap) return null;
  return [
    lapsDone + 1 === world.content.courses[world.course].laps ? 'Last lap!' : `Lap ${lapsDone + 1}`,
    GOLD,
  ];
}
