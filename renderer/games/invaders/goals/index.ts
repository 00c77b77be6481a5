import type { Goals } from '#games/goals';
import { measuresOf } from '#games/goals';
import { GIANTS } from '../content/giants';
import { FAMILIES } from '../content/powers';
import type { Event } from '../rules/events';
import { branchOf } from '../rules/lookups';
import type { World } from '../rules/world';

const { count, peak, collect } = measuresOf<World, Event>();

const PATROL = ['patrol'];
const LINES = [
  { id: 'row', name: 'A row' },
  { id: 'column', name: 'A column' },
];
const SHARED_BREEDS = ['dynamo', ...GIANTS.map(({ id }) => id)];

export const goals: Goals<Event> = {
  seatOf(event) {
    const isShared = event.type === 'invaderDestroyed' && SHARED_BREEDS.includes(event.breed);
    return 'player' in event && !isShared ? event.player : null;
  },
  lamps: {
    won: {
      asks: 'Destroy the mother ship in Patrol.',
      modes: PATROL,
      measure: count(1, 'won'),
      opens: { twist: 'crosswind' },
    },
    hard: {
      asks: 'Destroy the mother ship in Patrol, on Hard.',
      modes: PATROL,
      measure: count(1, 'won', (_, { difficulty }) => difficulty === 'hard'),
    },
    mastered: {
      asks: 'Destroy the mother ship behind a Dire gate, on Normal or Hard. An A opens that gate.',
      modes: PATROL,
      measure: count(
        1,
        'won',
        (_, world) => world.difficulty !== 'easy' && branchOf(world)?.id === 'dire',
      ),
      opens: { paint: 'laurel' },
    },
  },
  // prettier-ignore
  feats: [
    { id: 'set', name: 'Four of a kind', asks: 'Make a set: four kills of one family in a row.',
      modes: PATROL, measure: count(1, 'setCompleted'),
      opens: { paint: 'lime' } },
    { id: 'vent', name: 'Letting off steam', asks: 'Burn 4 invaders with one vent.',
      modes: PATROL, measure: peak(4, 'gunVented', ({ kills }) => kills),
      opens: { twist: 'boiler' } },
    { id: 'lines', name: 'Rank and file', asks: 'Earn the bonus for a whole row, and for a whole column.',
      modes: PATROL, measure: collect(2, LINES, 'bonusEarned', ({ reason }) => reason),
      opens: { twist: 'lightning-rod' } },
    { id: 'families', name: 'Full house', asks: 'Make a set of each family.',
      modes: PATROL, measure: collect(4, FAMILIES, 'setCompleted', ({ family }) => family),
      opens: { twist: 'pairs' } },
    { id: 'herald', name: 'Uncrowned', asks: 'Shoot a herald while it still glows.',
      modes: PATROL, measure: count(1, 'bonusEarned', ({ reason }) => reason === 'leader'),
      opens: { twist: 'dive-bombers' } },
    { id: 'dynamo', name: 'Pull the plug', asks: 'Break a giant’s dynamo. Follow the yellow cable.',
      modes: PATROL, measure: count(1, 'invaderDestroyed', ({ breed, by }) => breed === 'dynamo' && by !== 'collapse'),
      opens: { twist: 'giants' } },
    { id: 'classic', name: 'Class of 1978', asks: 'Clear a wave of Classic.',
      modes: ['classic'], measure: count(1, 'waveCleared'),
      opens: { twist: 'one-shot' } },
    { id: 'heat', name: 'Playing with fire', asks: 'Destroy 30 invaders with hot shots, without a jam.',
      modes: PATROL, measure: count(30, 'invaderDestroyed', ({ by, isHot }) => by === 'shot' && isHot === true, { resetBy: ['gunJammed'] }),
      opens: { twist: 'powder-kegs' } },
    { id: 'fever', name: 'Gold fever', asks: 'Light four lamps, and shoot the golden saucer.',
      modes: PATROL, measure: count(1, 'bonusRoundBegan'),
      opens: { twist: 'pinata' } },
    { id: 'mirror', name: 'Return to sender', asks: 'Destroy 3 invaders by way of the Glass Gardens’ mirrors in one run.',
      modes: PATROL, measure: count(3, 'invaderDestroyed', ({ by }) => by === 'mirror'),
      opens: { twist: 'hall-of-mirrors' } },
    { id: 'clean', name: 'Clean sheet', asks: 'Clear 8 waves in a row without losing a cannon.',
      measure: count(8, 'waveCleared', undefined, { resetBy: ['cannonDestroyed'] }),
      opens: { twist: 'black-ice' } },
    { id: 'saucer', name: 'Count your shots', asks: 'Hit Classic’s saucer for 300, with a wave’s 8th, 23rd or 38th shot.',
      modes: ['classic'], measure: count(1, 'saucerDestroyed', ({ points }) => points === 300),
      opens: { paint: 'jade' } },
    { id: 'coins', name: 'Every last coin', asks: 'Shoot every coin of a bonus round.',
      modes: PATROL, measure: count(1, 'feverBegan', ({ isPerfect }) => isPerfect) },
    { id: 'grade', name: 'Top of the class', asks: 'Earn an S for a zone.',
      modes: PATROL, measure: count(1, 'zoneCleared', ({ grade }) => grade === 's'),
      opens: { paint: 'mint' } },
    { id: 'giants', name: 'The bigger they are', asks: 'Bring down each of the seven giants. Different gates lead to them.',
      modes: PATROL, measure: collect(7, GIANTS, 'invaderDestroyed', ({ breed }) => breed) },
  ],
};
