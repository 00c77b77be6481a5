import type { Refit } from '../rules/knobs/crew';

/** Each gives something and takes something, so its worth hangs on the boat and the other refits. */
export const REFITS: Refit[] = [
  {
    id: 'propeller',
    name: 'Bronze propeller',
    blurb: 'A far stronger engine, which boils sooner. It is a drag under sail.',
    look: 'propeller',
    perks: { engine: 1.16, sails: 0.6, strain: 1.8 },
  },
  {
    id: 'rudder',
    name: 'Barn-door rudder',
    blurb: 'Turns far tighter, and sails love it. It holds an engine back.',
    look: 'rudder',
    perks: { turning: 1.35, engine: 0.87, sails: 1.25 },
  },
  {
    id: 'fins',
    name: 'Skid fins',
    blurb: 'Drifts charge twice as fast, and pay double. Sails lose their pull.',
    look: 'fins',
    perks: { charge: 2.2, burst: 2, sails: 0.7 },
  },
  {
    id: 'fizz',
    name: 'Ginger fizz',
    blurb: 'A huge burst from each drift, but it takes longer to charge.',
    look: 'bottle',
    perks: { burst: 3, charge: 0.6 },
  },
  {
    id: 'gull',
    name: 'Gull’s wings',
    blurb: 'Wakes pull you hard. Clean gates add half as much.',
    look: 'gull',
    perks: { slipstream: 3, streak: 0.5 },
  },
  {
    id: 'bell',
    name: 'Ship’s bell',
    blurb: 'Clean gates add far more speed. Knocks cost double, and wakes do nothing.',
    look: 'bell',
    perks: { streak: 3, knocks: 2, slipstream: 0 },
  },
  {
    id: 'horn',
    name: 'Brass horn',
    blurb: 'Your trick comes round far sooner. Gates give no surge.',
    look: 'horn',
    perks: { cooldown: 0.3, surge: 0 },
  },
  {
    id: 'fenders',
    name: 'Fat fenders',
    blurb: 'No buoy, pot, ledge or sea can hurt you, but they are heavy.',
    look: 'fender',
    perks: { knocks: 0, speed: 0.98 },
  },
  {
    id: 'mate',
    name: 'A good mate',
    blurb: 'No overheating, no bad trim, more engine. Your trick takes twice as long.',
    look: 'bucket',
    perks: { strain: 0, engine: 1.08, cooldown: 2 },
  },
  {
    id: 'tables',
    name: 'Tide tables',
    blurb: 'Sail by gust and tide, and spare the engine. Best with sails.',
    look: 'tables',
    perks: { weather: 2.4, sails: 1.3, engine: 0.88 },
  },
  {
    id: 'pennant',
    name: 'Lucky pennant',
    blurb: 'A huge surge from every gate. Drifts pay little.',
    look: 'pennant',
    perks: { surge: 3.5, burst: 0.4 },
  },
];
