import { RACE } from './content/modes';
import type { BoatKind } from './rules/knobs/crew';

function withEveryBoat(change: Partial<BoatKind>): BoatKind[] {
  return RACE.boats.map((boat) => ({ ...boat, ...change }));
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
  {
    name: 'Sunday outing',
    blurb: 'No drifts, wakes or tricks: just a wheel, a lever and the wind.',
    mode: 'race',
    content: {
      ...RACE,
      skills: {},
      captains: RACE.captains.map(({ id, name, look, colour, perks }) => ({
        id,
        name,
        look,
        colour,
        perks,
      })),
    },
  },
];
