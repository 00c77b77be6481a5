import { count, dial, oneOf, optional, records, toggle } from '#engine/knobs';
import { WEAPON_LOOKS } from './looks';

/** One for each of the keys 1 to 5. The first is the sidearm, which never runs out. */
export const weapons = records(
  'Weapons',
  {
    look: oneOf('Look', WEAPON_LOOKS),
    damage: dial('Damage', 0.05, 30, 0.05),
    reloadTicks: count('Ticks between shots', 2, 120),
    pellets: count('Pellets', 1, 16),
    spreadRadians: dial('Spread', 0, 3, 0.01),
    knock: dial('Knock-back', 0, 12, 0.1),
    pierce: count('Zombies it passes through', 0, 40),
    blastRadius: dial('Blast radius', 0, 220, 5, 'Above 0, each shot explodes where it stops.'),
    burnTicks: count('Burn ticks', 0, 600, 'Above 0, it sets zombies and the floor alight.'),
    speed: dial('Shot speed', 4, 60, 1),
    range: dial('Range', 100, 1400, 10),
    radius: dial('Shot radius', 2, 18, 1),
    crateAmmo: count('Ammunition in a crate', 1, 500),
    fromWave: count('First wave', 1, 30),
    isHeldBack: optional(toggle('Only by choice', 'Never taken up when another runs out.')),
  },
  1,
  5,
);
