import type { Goals } from '#games/goals';
import { measuresOf } from '#games/goals';
import { ARCADE } from '../content/modes';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';

const { count, peak, collect } = measuresOf<World, GameEvent>();

const EVOLUTIONS = ARCADE.mods.filter(({ evolves }) => evolves);
const SHARED = ['hunterDestroyed', 'partBroken', 'bossDestroyed'];
const MACHINES = ['drones', 'blades', 'mines', 'missiles'];

function difficultyOf({ content, difficulty }: World): string {
  return content.difficulties[difficulty].id;
}

export const goals: Goals<GameEvent> = {
  seatOf: (event) =>
    'player' in event && event.player >= 0 && !SHARED.includes(event.type) ? event.player : null,
  minutesToWin: { 'boss-rush': 5 },
  lamps: {
    won: {
      asks: 'Beat the last boss of Arcade.',
      modes: ['arcade'],
      measure: count(1, 'won'),
      opens: { twist: 'event-horizon' },
    },
    hard: {
      asks: 'Beat the last boss of Arcade, on Hard.',
      modes: ['arcade'],
      measure: count(1, 'won', (_, world) => difficultyOf(world) === 'hard'),
    },
    mastered: {
      asks: 'Win Arcade on Normal or Hard, having raised the multiplier to ×50 on the way.',
      modes: ['arcade'],
      measure: count(
        1,
        'won',
        (_, world) => difficultyOf(world) !== 'easy' && world.topMultiplier >= 50,
      ),
      opens: { paint: 'eclipse' },
    },
  },
  // prettier-ignore
  feats: [
    { id: 'hunter', name: 'Big game', asks: 'Destroy a hunter.',
      measure: count(1, 'hunterDestroyed'),
      opens: { paint: 'glacier' } },
    { id: 'shards', name: 'Magpie', asks: 'Gather shards until the multiplier is ×10.',
      measure: peak(10, 'multiplierRaised', ({ multiplier }) => multiplier),
      opens: { twist: 'gold-rush' } },
    { id: 'specials', name: 'Test pilot', asks: 'Use each ship’s special. You can pause to change ship.',
      measure: collect(4, ARCADE.ships, 'specialUsed', ({ ship }) => ship),
      opens: { paint: 'lagoon' } },
    { id: 'sweep', name: 'None shall pass', asks: 'Let nothing past you in 3 waves of one run.',
      modes: ['arcade'],
      measure: count(3, 'waveCleared', ({ bonus }) => bonus > 0),
      opens: { twist: 'rear-gunner' } },
    { id: 'rocks', name: 'Rock breaker', asks: 'Shatter 6 asteroids within three seconds.',
      measure: count(6, 'asteroidShattered', undefined, { withinTicks: 180 }),
      opens: { twist: 'rockfall' } },
    { id: 'ram', name: 'Make an entrance', asks: 'Destroy 5 enemies with one special.',
      measure: count(5, 'enemyDestroyed', ({ weapon }) => weapon === 'special', { resetBy: ['specialUsed'] }),
      opens: { twist: 'wrecking-ball' } },
    { id: 'hazards', name: 'Let the sky do it', asks: 'Let comets or flares burn 3 enemies in one run.',
      modes: ['arcade'],
      measure: count(3, 'enemyDestroyed', ({ player }) => player < 0),
      opens: { twist: 'fire-trail' } },
    { id: 'parts', name: 'Piece by piece', asks: 'Break 4 parts of one boss.',
      measure: count(4, 'partBroken', undefined, { resetBy: ['bossArrived'] }),
      opens: { twist: 'marksman' } },
    { id: 'machines', name: 'Hands off', asks: 'Destroy 40 enemies with drones, blades, mines or missiles in one run.',
      measure: count(40, 'enemyDestroyed', ({ weapon }) => MACHINES.includes(weapon)),
      opens: { twist: 'pinball' } },
    { id: 'evolution', name: 'Better together', asks: 'Fit both mods of a pair, and then their evolution.',
      measure: count(1, 'modTaken', ({ isEvolution }) => isEvolution),
      opens: { twist: 'evolved' } },
    { id: 'untouched', name: 'Untouchable', asks: 'Clear 8 waves in a row without losing a life.',
      modes: ['arcade'],
      measure: count(8, 'waveCleared', undefined, { resetBy: ['shipHit'] }),
      opens: { twist: 'slow-time' } },
    { id: 'rush', name: 'Rush hour', asks: 'Beat 4 bosses in one Boss Rush.',
      modes: ['boss-rush'],
      measure: count(4, 'bossDestroyed'),
      opens: { paint: 'orchid' } },
    { id: 'void', name: 'Into the void', asks: 'Fly on after a victory, and clear a wave there.',
      measure: count(1, 'waveCleared', (_, { route }) => route.overtimeWaves > 0),
      opens: { twist: 'dead-mans-hand' } },
    { id: 'evolutions', name: 'Mad scientist', asks: 'Fit 4 different evolutions.',
      measure: collect(4, EVOLUTIONS, 'modTaken', ({ mod }) => mod) },
    { id: 'sectors', name: 'Star chart', asks: 'Fly into each sector beyond the Outer Reach, in Arcade.',
      modes: ['arcade'],
      measure: collect(6, ARCADE.sectors.slice(1), 'sectorEntered', ({ sector }) => sector) },
  ],
};
