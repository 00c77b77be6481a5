import type { Goals } from '#games/goals';
import { measuresOf } from '#games/goals';
import { BOATS } from '../content/boats';
import { PLAYABLE } from '../content/captains';
import { COURSES } from '../content/courses';
import type { RaceEvent } from '../rules/events';
import { medalTicks } from '../rules/result';
import type { World } from '../rules/world';
import { kindOf } from '../rules/world';

const { count, peak, collect } = measuresOf<World, RaceEvent>();

const RACES = ['race', 'regatta'];
const EACH_RACE = { resetBy: ['raceStarted'] } as const;

export const goals: Goals<RaceEvent> = {
  seatOf(event) {
    if (event.type === 'blasted') return event.by;
    if (event.type === 'regattaEnded') return event.winner;
    return 'seat' in event ? event.seat : null;
  },
  lamps: {
    won: {
      asks: 'Come first in a race against rivals.',
      modes: RACES,
      measure: count(1, 'finished', ({ place }) => place === 1),
      opens: { twist: 'frozen-bay' },
    },
    hard: {
      asks: 'Come first in a race against rivals, on Hard.',
      modes: RACES,
      measure: count(
        1,
        'finished',
        ({ place }, { difficulty }) => place === 1 && difficulty === 'hard',
      ),
    },
    mastered: {
      asks: 'Win all five races of a regatta, on Normal or Hard.',
      modes: ['regatta'],
      measure: count(
        5,
        'finished',
        ({ place }, { difficulty }) => place === 1 && difficulty !== 'easy',
      ),
      opens: { paint: 'commodore' },
    },
  },
  // prettier-ignore
  feats: [
    { id: 'cake', name: 'A slice of cake', asks: 'Finish a race.',
      measure: count(1, 'finished'),
      opens: { course: 'jordan' } },
    { id: 'podium', name: 'On the podium', asks: 'Finish in the first three against rivals.',
      modes: RACES, measure: count(1, 'finished', ({ place }) => place <= 3),
      opens: { course: 'gale' } },
    { id: 'shortcut', name: 'Local knowledge', asks: 'Take a shortcut, through the orange gate.',
      measure: count(1, 'shortcutTaken'),
      opens: { course: 'lanterns', twist: 'spring-tide' } },
    { id: 'drift', name: 'Sideways', asks: 'Fill all three stages of a drift, and let go.',
      measure: peak(3, 'driftReleased', ({ stage }) => stage),
      opens: { paint: 'lobster', twist: 'drift-kings' } },
    { id: 'slipstream', name: 'Tailgater', asks: 'Catch a slipstream 5 times in one race.',
      modes: RACES, measure: count(5, 'slipstreamCaught', undefined, EACH_RACE),
      opens: { twist: 'wake-riders' } },
    { id: 'clean', name: 'Dressed overall', asks: 'Pass 12 gates in a row, without a miss or a touch of a buoy.',
      measure: count(12, 'gatePassed', ({ streak }) => streak > 0, { resetBy: ['buoyTouched', 'gateMissed'] }),
      opens: { twist: 'clean-sheet' } },
    { id: 'gusts', name: 'Wind whisperer', asks: 'Enter 3 gusts with your sails in trim in one race, on Normal or Hard.',
      measure: count(3, 'gustCaught', (_, { difficulty }) => difficulty !== 'easy', EACH_RACE),
      opens: { twist: 'tall-ships' } },
    { id: 'tricks', name: 'Party tricks', asks: 'Sound the horn for each captain’s trick.',
      measure: collect(4, PLAYABLE, 'trickUsed', ({ captain }) => captain),
      opens: { twist: 'rocket-day' } },
    { id: 'bark', name: 'Who let the dog out?', asks: 'Scatter 2 boats with one of Captain Biscuit’s barks.',
      modes: RACES, measure: count(2, 'blasted', undefined, { withinTicks: 1 }),
      opens: { twist: 'bumper-boats' } },
    { id: 'whale', name: 'Whale rider', asks: 'Ride a whale’s wave at Egg Rock, just outside its ring of bubbles.',
      measure: count(1, 'surfed', ({ on }) => on === 'whale'),
      opens: { twist: 'whale-watch' } },
    { id: 'boats', name: 'Any old boat', asks: 'Win a race in each boat.',
      modes: RACES, measure: collect(3, BOATS, 'finished', ({ place, seat }, world) =>
        place === 1 ? kindOf(world, world.boats[seat]).id : null),
      opens: { paint: 'blueberry' } },
    { id: 'gold', name: 'Gold standard', asks: 'Win a gold medal in a time trial.',
      modes: ['time-trial'], measure: count(1, 'finished', ({ ticks }, world) => ticks <= medalTicks(world, 'gold')),
      opens: { twist: 'maelstrom' } },
    { id: 'courses', name: 'Chart the bay', asks: 'Finish each of the eight courses.',
      measure: collect(8, COURSES, 'finished', ({ course }) => course),
      opens: { twist: 'pea-souper' } },
    { id: 'regatta', name: 'Silverware', asks: 'Win a regatta.',
      modes: ['regatta'], measure: count(1, 'regattaEnded'),
      opens: { paint: 'spruce' } },
    { id: 'author', name: 'Ghost ship', asks: 'Match the author’s time in a time trial.',
      modes: ['time-trial'], measure: count(1, 'finished', ({ ticks }, world) => ticks <= medalTicks(world, 'author')) },
  ],
};
