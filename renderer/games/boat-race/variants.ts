import { RACE } from './rules/modes';
import type { Handling, Content } from './rules/content';

function withEveryBoat(change: Partial<Handling>): Content['boats'] {
  const { starfish, friendship, 'margaret-todd': schooner } = RACE.boats;
  return {
    starfish: { ...starfish, ...change },
    friendship: { ...friendship, ...change },
    'margaret-todd': { ...schooner, ...change },
  };
}

export const variants = [
  {
    name: 'Nor’easter',
    blurb: 'A gale and a spring tide. Take the schooner, and hold on.',
    mode: 'race',
    content: { ...RACE, weather: { ...RACE.weather, wind: 1.7, gusts: 0.6, tide: 2 } },
  },
  {
    name: 'Frozen bay',
    blurb: 'Hardly any grip. Turn early, and go through the gates sideways.',
    mode: 'race',
    content: {
      ...RACE,
      boats: withEveryBoat({ grip: 0.015, turnRadiansPerTick: 0.05, pickup: 0.016 }),
      water: { ...RACE.water, carry: 0.9 },
    },
  },
  {
    name: 'Bath toys',
    blurb: 'Rubber hulls that bounce, and gates that fling you on.',
    mode: 'race',
    content: {
      ...RACE,
      boats: withEveryBoat({ turnRadiansPerTick: 0.055, swing: 0.25, grip: 0.15 }),
      water: { ...RACE.water, surge: 2.5, bounce: 1, scrape: 0, bump: 1 },
    },
  },
];
