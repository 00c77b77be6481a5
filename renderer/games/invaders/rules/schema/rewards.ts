// What pays: chains, sets, lines, the saucer and the route.
import { count, dial, group, optional, records, reference, table, toggle } from '#engine/knobs';
import { wave } from './places';

export const scoring = group('Scoring', {
  chainTicks: count('Ticks before a chain lapses', 1, 600),
  killsPerLevel: count('Chained kills for each multiplier', 1, 50),
  maxMultiplier: count('Highest multiplier from a chain', 1, 9),
  flawlessBonus: count('Bonus for a wave without a loss', 0, 5000),
});

export const saucer = group('Saucer', {
  everyTicks: count('Ticks between visits', 120, 6000),
  minInvaders: count('Fewest invaders for a visit', 1, 55),
  speed: dial('Speed', 0.3, 4, 0.1),
  carriesPickup: toggle('It carries a capsule'),
  points: table('Points, by shots fired', count('Points for shot', 0, 5000), 1, 15),
});

export const sets = group(
  'Sets',
  {
    size: count('Kills in a set', 2, 8),
    points: count('Points', 0, 5000),
    weaponTicks: count('Ticks that its weapon lasts', 30, 1800),
    capsuleTicks: count('Ticks that a capsule’s weapon lasts', 30, 1800, 'Sets wait for it.'),
    boost: count('A set adds this to the multiplier', 0, 5, 'A broken set takes as much away.'),
    maxBoost: count(
      'Most that sets add to it',
      0,
      40,
      'A jam or a lost cannon halves what they have added.',
    ),
    furyPerBoost: dial('Extra rate of fire for each that they add', 0, 0.5, 0.01),
    lamps: count('Sets that call the golden saucer', 1, 8),
    saucerSpeed: dial('Its speed', 0.3, 4, 0.1),
    bonusWave: { ...wave, label: 'Bonus round' },
    bonusTicks: count('Ticks of the bonus round', 120, 1800),
    feverTicks: count(
      'Ticks of fever',
      60,
      1800,
      'For a perfect bonus round. An empty one earns half.',
    ),
    feverPower: reference('Weapon of the fever', 'powers'),
    feverWorth: count('Fever multiplies points by', 1, 9),
  },
  'Plain shots that destroy one family in a row earn its weapon.',
);

export const lines = group(
  'Lines',
  {
    shortest: count('Shortest line that pays', 2, 12),
    rowPoints: count('Points for each invader of a row', 0, 1000),
    columnPoints: count('Points for each invader of a column', 0, 1000),
  },
  'A whole row or column, destroyed with no other kill between, pays a bonus.',
);

export const route = group(
  'Route',
  {
    meritPerSet: count('Merit for a set', 0, 10),
    meritPerLine: count('Merit for a whole row, or a leader', 0, 10),
    meritPerBreak: optional(
      count('Merit lost with a broken set', 0, 10, 'Only one of two or more kills counts.'),
    ),
    meritPerLoss: count('Merit lost with a cannon', 0, 20),
    grades: records(
      'Grades',
      {
        merit: count('Merit needed', 0, 200),
        points: count('Points', 0, 100_000),
        lives: count('Extra lives', 0, 3),
      },
      1,
      6,
    ),
    branches: records(
      'Branches',
      {
        grade: reference('Grade needed', 'route.grades'),
        fury: dial('Rate of fire', 0.2, 3, 0.05),
        pace: dial('Speed of bombs, dives and sinking', 0.5, 1.5, 0.05),
        worth: dial('Points are multiplied by', 0.5, 5, 0.5),
      },
      1,
      3,
      'The first is always open, and a run begins on it.',
    ),
    choosingTicks: count('Ticks to choose a gate', 240, 1800),
    pointsPerLife: count('Points for each life left at the victory', 0, 100_000),
  },
  'A grade after each zone opens harder, richer branches.',
);
