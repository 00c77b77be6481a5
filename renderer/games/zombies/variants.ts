import { HORDE, SURVIVAL } from './rules/modes';
import type { Content } from './rules/content';

const { weapons, zombies, waves, crates } = SURVIVAL;

export const VARIANTS: { name: string; blurb: string; mode: string; content: Content }[] = [
  {
    name: 'Leaf blower',
    blurb: 'Your pistol barely hurts, but it blows the whole horde across the map.',
    mode: 'horde',
    content: {
      ...HORDE,
      weapons: {
        ...HORDE.weapons,
        pistol: {
          ...weapons.pistol,
          damage: 0.15,
          reloadTicks: 4,
          pellets: 7,
          spreadRadians: 0.9,
          knock: 6,
          pierce: 12,
          range: 380,
        },
      },
    },
  },
  {
    name: 'Fireworks night',
    blurb: 'Every bullet explodes, and the crowd is three times the size.',
    mode: 'survival',
    content: {
      ...SURVIVAL,
      weapons: {
        ...weapons,
        pistol: { ...weapons.pistol, damage: 2.5, knock: 6, blastRadius: 60 },
        shotgun: { ...weapons.shotgun, pellets: 5, damage: 2.5, pierce: 0, blastRadius: 50 },
        rifle: { ...weapons.rifle, damage: 5, pierce: 0, blastRadius: 80 },
      },
      waves: { ...waves, opening: waves.opening.map((size) => size * 3), growth: waves.growth * 3 },
    },
  },
  {
    name: 'Night of the brutes',
    blurb: 'Half of them are giants. You start with every weapon.',
    mode: 'survival',
    content: {
      ...SURVIVAL,
      zombies: { ...zombies, brute: { ...zombies.brute, fromWave: 1, share: 1 } },
      weapons: {
        pistol: weapons.pistol,
        shotgun: { ...weapons.shotgun, fromWave: 1 },
        rifle: { ...weapons.rifle, fromWave: 1 },
        flamethrower: { ...weapons.flamethrower, fromWave: 1 },
        launcher: { ...weapons.launcher, fromWave: 1 },
      },
      crates: { ...crates, dropChance: 0.45 },
    },
  },
];
