import type { Game } from '#games/game';
import { createBot } from './bot';
import { controls, steeringHelp } from './controls';
import { format1 } from './format-1/index';
import { rules } from './rules/index';
import { formatTime, leadingPlayer, verdictFor } from './rules/result';
import type { BoatId, CaptainId, Setup } from './rules/setup';
import { BOAT_NAMES, CAPTAIN_NAMES } from './rules/setup';
import type { Content } from './rules/content';
import type { RaceEvent, World } from './rules/world';
import { setupFields } from './setup-fields';
import { variants } from './variants';

export const boatRace: Game<World, Content, Setup, RaceEvent> = {
  id: 'boat-race',
  name: 'Bar Harbor Boat Race',
  tagline: 'Captain Adam’s birthday race round the real Frenchman Bay',
  colour: '#ffc94d',
  rules,
  setupFields,
  controls,
  assists: { steeringHelp },
  createBot,
  hasGhosts: true,

  scoreLabel: 'Time',
  formatScore: formatTime,
  describe: ({ boat, captain }) =>
    `${BOAT_NAMES[boat as BoatId]} · ${CAPTAIN_NAMES[captain as CaptainId]}`,
  verdict(world) {
    const boat = leadingPlayer(world);
    if (world.players === 1 || boat.finishTicks === null) return verdictFor(world, boat);
    return `Player ${boat.seat + 1} leads them home`;
  },
  milestone(event) {
    if (!('isPlayer' in event) || !event.isPlayer) return null;
    if (event.type === 'gateMissed') return { label: 'Missed a buoy', kind: 'setback' };
    if (event.type === 'towed') return { label: 'Towed off', kind: 'setback' };
    if (event.type !== 'gatePassed') return null;
    const label =
      event.lapEnded === null ? `Buoy ${event.number + 1}` : `Lap ${event.lapEnded} done`;
    return { label, kind: 'progress' };
  },
  tally: (event) =>
    event.type === 'gatePassed' && event.isPlayer ? { tally: 'buoys', amount: 1 } : null,

  dailies: [
    {
      edition: 1,
      picks: {
        course: ['harbor', 'porcupines', 'ironbound', 'egg-rock', 'turtle'],
        boat: ['starfish', 'friendship', 'margaret-todd'],
        captain: ['adam', 'marisol', 'ezra', 'biscuit'],
      },
    },
  ],
  format1,
  variants,
  busiest: { race: { seed: 1, tick: 400 }, 'time-trial': { seed: 1, tick: 260 } },
  lessons: [
    {
      id: 'helm',
      title: 'Heading, throttle and rudder',
      blurb: 'Four numbers make a boat, and a ring of pictures draws it.',
      unlock: { tally: 'buoys', at: 5, hint: 'Pass 5 buoys' },
    },
    {
      id: 'point-in-polygon',
      title: 'Land or sea?',
      blurb: 'Count a ray’s crossings to tell inside from outside.',
      unlock: { tally: 'buoys', at: 20, hint: 'Pass 20 buoys' },
    },
  ],
  loadLessons: async () => (await import('./lessons/index')).lessons,
  loadPresentation: async () => (await import('./view/index')).presentation,
};
