import { distance } from '#engine/geometry';
import type { Goals } from '#games/goals';
import { measuresOf } from '#games/goals';
import { BOSSES } from '../content/bosses';
import { BARGAIN_CARDS } from '../content/cards/bargains';
import { MAPS } from '../content/maps';
import { SURVIVORS } from '../content/survivors';
import { WEAPONS } from '../content/weapons';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import { mapOf } from '../rules/world';

const { count, peak, collect } = measuresOf<World, GameEvent>();

const ARMS_REACH = 50;
const HELPERS = ['turret', 'dog', 'saws'];

export const goals: Goals<GameEvent> = {
  seatOf(event) {
    const isShared = event.type === 'zombieKilled' && event.isBoss;
    return 'seat' in event && !isShared ? event.seat : null;
  },
  minutesToWin: { horde: 7 },
  lamps: {
    won: {
      asks: 'See the sunrise in Survival.',
      modes: ['survival'],
      measure: count(1, 'sunRose'),
      opens: { twist: 'sunbeam' },
    },
    hard: {
      asks: 'See the sunrise in Survival, on Hard.',
      modes: ['survival'],
      measure: count(1, 'sunRose', (_, { difficulty }) => difficulty === 'hard'),
    },
    mastered: {
      asks: 'See the sunrise in Survival, on Normal or Hard, with every event of the night seen through.',
      modes: ['survival'],
      measure: count(1, 'sunRose', (_, { difficulty }) => difficulty !== 'easy', {
        spoiltBy: ['eventMissed'],
      }),
      opens: { paint: 'daybreak' },
    },
  },
  // prettier-ignore
  feats: [
    { id: 'standing', name: 'Still standing', asks: 'Survive 3 waves in one night.',
      measure: count(3, 'waveSurvived'),
      opens: { survivor: 'hank' } },
    { id: 'neighbour', name: 'Good neighbour', asks: 'See an event through: stand in each green circle until it fills.',
      measure: count(1, 'eventDone'),
      opens: { survivor: 'walt', twist: 'odd-jobs' } },
    { id: 'barrels', name: 'Special delivery', asks: 'Stop 5 zombies with barrels in one night. You can push them.',
      measure: count(5, 'zombieKilled', ({ cause }) => cause === 'barrel'),
      opens: { survivor: 'pia', twist: 'powder-keg' } },
    { id: 'tumbler', name: 'Close shave', asks: 'Roll 5 times in one night with a zombie at arm’s length.',
      measure: count(5, 'playerRolled', (roll, { zombies }) =>
        zombies.some((zombie) => distance(zombie, roll) < zombie.radius + ARMS_REACH)),
      opens: { paint: 'racer', twist: 'cannonball' } },
    { id: 'arsenal', name: 'Arsenal', asks: 'Stop a zombie with each of the five weapons.',
      measure: collect(5, WEAPONS, 'zombieKilled', ({ cause }) => cause),
      opens: { twist: 'rocket-night' } },
    { id: 'hazards', name: 'Mind the gap', asks: 'Lure 10 zombies under the train or on to live wires in one night.',
      measure: count(10, 'zombieKilled', ({ cause }) => cause === 'train' || cause === 'wires'),
      opens: { twist: 'buzz-saws' } },
    { id: 'helpers', name: 'Good help', asks: 'Let a dog, a turret or saws stop 40 zombies in one night.',
      measure: count(40, 'zombieKilled', ({ cause }) => HELPERS.includes(cause)),
      opens: { twist: 'dog-days' } },
    { id: 'wrecker', name: 'Olé!', asks: 'Make the Wrecker charge into a wall.',
      measure: count(1, 'zombieDazed', ({ kind }) => kind === 'wrecker'),
      opens: { paint: 'matador' } },
    { id: 'bargains', name: 'Small print', asks: 'Take 2 cards that have a price in one night.',
      measure: count(2, 'cardTaken', ({ card }) => BARGAIN_CARDS.some(({ id }) => id === card)),
      opens: { twist: 'trick-shots' } },
    { id: 'chain', name: 'Chain reaction', asks: 'Stop 12 zombies within one second, in Survival.',
      modes: ['survival'],
      measure: count(12, 'zombieKilled', undefined, { withinTicks: 60 }),
      opens: { twist: 'nesting-dolls' } },
    { id: 'unscathed', name: 'Not a scratch', asks: 'Survive 8 waves in a row without losing a life.',
      measure: count(8, 'waveSurvived', undefined, { resetBy: ['playerHurt'] }),
      opens: { twist: 'statues' } },
    { id: 'horde', name: 'Flood barrier', asks: 'Survive 5 waves of Horde.',
      modes: ['horde'],
      measure: peak(5, 'waveSurvived', ({ wave }) => wave),
      opens: { twist: 'short-night' } },
    { id: 'maps', name: 'Night tour', asks: 'Survive 3 waves on each map.',
      measure: collect(4, MAPS, 'waveSurvived', ({ wave }, world) => (wave >= 3 ? mapOf(world).id : null)) },
    { id: 'survivors', name: 'Roll call', asks: 'Beat a boss as each survivor.',
      measure: collect(4, SURVIVORS, 'zombieKilled', ({ isBoss }, { content, players }, seat) =>
        isBoss ? content.survivors[players[seat].survivor].id : null),
      opens: { paint: 'lifeguard' } },
    { id: 'bosses', name: 'Rogues’ gallery', asks: 'Beat each of the six bosses.',
      measure: collect(6, BOSSES, 'zombieKilled', ({ kind }) => kind) },
  ],
};
