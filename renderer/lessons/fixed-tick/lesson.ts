import { TICKS_PER_SECOND } from '#formats/limits';
import clockSource from '../../engine/clock.ts?Clock&source';
import type { Lesson, Scene } from '#stage/lesson';
import { SCENE_TICK_MS, SIZE } from '../art';
import type { Payment } from './exercise';
import { Account, payOut } from './exercise';
import loopsSource from './loops.ts?Loop,tickEveryFrame,skipEarlyFrames,tickByTheClock&source';
import { Race, RACE_TICKS } from './race';
import { drawRace } from './track';

type ControlId = 'hertz' | 'busy' | 'again';

const FIRST_HERTZ = 144;
const DEAD_HEAT_MS = 50;
const REST_TICKS = 2 * TICKS_PER_SECOND;

function createScene(): Scene<ControlId, Payment> {
  let race = new Race(FIRST_HERTZ, false);
  let account: Account | null = null;
  let rested = 0;
  return {
    tick({ values: { hertz, busy, again }, answers }) {
      rested = race.isOver ? rested + 1 : 0;
      const isChanged =
        hertz !== race.hertz || busy !== Number(race.isBusy) || !answers !== !account;
      if (isChanged || again === 1 || rested > REST_TICKS) {
        account = answers ? new Account() : null;
        race = new Race(hertz, busy === 1, account?.loop);
      } else if (answers) account?.settle(answers[0]);
      race.pass(SCENE_TICK_MS);
    },
    questions: () => [[account?.owedMs ?? 0]],
    goalsMet() {
      const times = race.racers.map(({ finishMs }) => finishMs ?? NaN);
      const isTied = Math.max(...times) - Math.min(...times) < DEAD_HEAT_MS;
      return { 'dead-heat': isTied, busy: race.isBusy && race.racers[2].finishMs !== null };
    },
    draw: (painter) => drawRace(painter, race),
    readout: () =>
      `${(race.nowMs / 1000).toFixed(1)} s gone. The ${RACE_TICKS} ticks of the race should take ${RACE_TICKS / TICKS_PER_SECOND} s.`,
  };
}

export const fixedTick: Lesson<ControlId> = {
  paragraphs: [
    `A game moves in tiny steps called **ticks**: each one reads the buttons and nudges everything along. A screen shows pictures called **frames**. Our games want ${TICKS_PER_SECOND} ticks a second, but one screen shows 60 frames a second, another 75, and another ${FIRST_HERTZ}.`,
    `These three rockets are the same, and move the same distance each tick. The first gets a tick every frame, so a faster screen makes a faster game. The second skips any frame that comes before ${SCENE_TICK_MS.toFixed(1)} ms have passed. That sounds right, but it throws away the time left over, and so it falls behind.`,
    'The third keeps an account. Each frame, the `Clock` adds the time that has passed to what it **owes**, pays out as many whole ticks as it can, and keeps the change. A frame may get no tick, or three, but every second gets the same number.',
  ],
  tryThis:
    'Find the one refresh rate at which the race is a dead heat. Then make the computer busy, so that frames come late. Which rocket still finishes on time?',
  goals: {
    'dead-heat': 'Make all three rockets finish together',
    busy: 'See a race through on a busy computer',
  },
  exercise: payOut,
  size: SIZE,
  controls: {
    hertz: {
      kind: 'slider',
      label: 'Frames a second that the screen shows',
      min: 24,
      max: 174,
      step: 3,
      initial: FIRST_HERTZ,
    },
    busy: { kind: 'toggle', label: 'The computer is busy', initial: false },
    again: { kind: 'button', label: 'Race again' },
  },
  createScene,
  sources: [loopsSource, clockSource],
};
