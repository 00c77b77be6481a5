import { CLASSIC, PATROL } from './rules/modes';
import type { Content } from './rules/content';

export const variants: { name: string; blurb: string; mode: string; content: Content }[] = [
  {
    name: 'Piñata',
    blurb: 'Every third invader is full of power-ups, and they all fire back twice as often.',
    mode: 'patrol',
    content: {
      ...PATROL,
      pickups: { ...PATROL.pickups, dropChance: 0.33, spreadDrift: 2.2 },
      waves: PATROL.waves.map((wave) => ({ ...wave, fireChance: wave.fireChance * 2 })),
    },
  },
  {
    name: 'Boss parade',
    blurb: 'The Warden, the Queen and the Overmind, one after another, for ever.',
    mode: 'patrol',
    content: {
      ...PATROL,
      campaign: { ...PATROL.campaign, repeatFrom: 1, growth: 0.15 },
      waves: PATROL.waves.filter((_, index) => index % 4 === 3),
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
