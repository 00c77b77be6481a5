import type { Survivor } from '../rules/content';

export const SURVIVORS: Survivor[] = [
  {
    id: 'jo',
    name: 'Jo',
    blurb: 'A courier: quick on her feet, quicker to roll, with rerolls to spare.',
    look: 'courier',
    boosts: [
      { stat: 'speed', amount: 0.06 },
      { stat: 'rollRate', amount: 0.5 },
    ],
    rerolls: 3,
  },
  {
    id: 'hank',
    name: 'Hank',
    blurb: 'A firefighter gone wrong: a flamethrower, and a roll that burns.',
    look: 'firefighter',
    weapon: 'flamethrower',
    cards: ['hot-heels'],
  },
  {
    id: 'pia',
    name: 'Pia',
    blurb: 'A mechanic, with a turret that she sets down as she rolls.',
    look: 'mechanic',
    cards: ['turret'],
  },
  {
    id: 'walt',
    name: 'Walt',
    blurb: 'The old groundskeeper: a little slow, with a shotgun and a dog.',
    look: 'keeper',
    weapon: 'shotgun',
    cards: ['dog'],
    boosts: [{ stat: 'speed', amount: -0.05 }],
  },
];
