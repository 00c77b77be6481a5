import { changed } from '#engine/twist';
import { HORDE } from './content/horde';
import { SURVIVAL } from './content/survival';
import { PISTOL } from './content/weapons';
import type { Content } from './rules/content';

const { weapons, zombies, waves, crates } = SURVIVAL;

export const VARIANTS: { name: string; blurb: string; mode: string; content: Content }[] = [
  {
    name: 'Leaf blower',
    blurb: 'Your pistol barely hurts, but it blows the whole horde across the map.',
    mode: 'horde',
    content: {
      ...HORDE,
      weapons: changed(HORDE.weapons, {
        pistol: {
          ...PISTOL,
          damage: 0.15,
          reloadTicks: 4,
          pellets: 7,
          spreadRadians: 0.9,
          knock: 6,
          pierce: 12,
          range: 380,
        },
      }),
    },
  },
  {
    name: 'Fireworks night',
    blurb: 'Every bullet explodes, and the night’s crowds are three times the size.',
    mode: 'survival',
    content: {
      ...SURVIVAL,
      weapons: changed(weapons, {
        pistol: { damage: 2.5, knock: 6, blastRadius: 60 },
        shotgun: { pellets: 5, damage: 2.5, pierce: 0, blastRadius: 50 },
        rifle: { damage: 5, pierce: 0, blastRadius: 80 },
      }),
      waves: {
        ...waves,
        list: waves.list.map((row) => ({ ...row, size: row.size * 3 })),
      },
    },
  },
  {
    name: 'Night of the brutes',
    blurb: 'Half of them are giants. You start with every weapon.',
    mode: 'survival',
    content: {
      ...SURVIVAL,
      zombies: changed(zombies, { brute: { joins: 'always', fromWave: 1, share: 1 } }),
      weapons: weapons.map((weapon) => ({ ...weapon, fromWave: 1 })),
      crates: { ...crates, dropChance: 0.45 },
    },
  },
  {
    name: 'Rogues’ gallery',
    blurb: 'A boss in every wave, and sunrise after the sixth.',
    mode: 'survival',
    content: {
      ...SURVIVAL,
      zombies: zombies.map((kind) =>
        kind.joins === 'as a boss' ? { ...kind, fromWave: 1 } : kind,
      ),
      weapons: weapons.map((weapon) => ({ ...weapon, fromWave: 1 })),
      waves: {
        ...waves,
        list: [8, 14, 20, 26, 32, 38].map((size) => ({ size, brings: 'boss' })),
        dawn: { wave: 6, restTicks: 420, speedGain: 0.2 },
      },
    },
  },
];
