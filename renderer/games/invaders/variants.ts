import { giantWave } from './content/drafting';
import { GIANTS } from './content/giants';
import { PATROL } from './content/patrol';
import { CLASSIC } from './modes';
import type { Content } from './rules/content';

export const variants: { name: string; blurb: string; mode: string; content: Content }[] = [
  {
    name: 'Piñata',
    blurb: 'Every third invader is full of power-ups, and they all fire back twice as often.',
    mode: 'patrol',
    content: {
      ...PATROL,
      pickups: { ...PATROL.pickups, dropChance: 0.33, holds: PATROL.powers.map(({ id }) => id) },
      zones: PATROL.zones.map((zone) => ({
        ...zone,
        waves: zone.waves.map((wave) => ({ ...wave, fireChance: wave.fireChance * 2 })),
      })),
    },
  },
  {
    name: 'Boss parade',
    blurb: 'All seven giants, one after another, for ever.',
    mode: 'patrol',
    content: {
      ...PATROL,
      zones: [
        {
          ...PATROL.zones[0],
          field: 'open',
          waves: GIANTS.map(({ id }) => giantWave(id, { reach: 140, shields: 3 })),
          repeats: { from: 1, growth: 0.15 },
        },
      ],
    },
  },
  {
    name: 'Fire hose, 1978',
    blurb: 'The old ranks meet a gun that never stops. They have learned to run.',
    mode: 'classic',
    content: {
      ...CLASSIC,
      gun: { ...CLASSIC.gun, streams: true, reloadTicks: 6, maxShots: 30, shotSpeed: 6 },
      cannon: { ...CLASSIC.cannon, speed: 2 },
      march: { ...CLASSIC.march, stepPixels: 8, lastStepRight: 8, dropPixels: 12, haltTicks: 0 },
      saucer: { ...CLASSIC.saucer, everyTicks: 300, carriesPickup: true },
    },
  },
];
