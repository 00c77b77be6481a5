import type { Twist } from '#engine/twist';
import type { Breed, Content, WavePlan, ZoneRule } from '../rules/content';

interface Draft extends Omit<Twist<Content>, 'picture' | 'change'> {
  /** It takes the place of every zone's own. */
  everywhere?: { rule: ZoneRule; hint: string };
  wave?: (plan: WavePlan) => Partial<WavePlan>;
  /** For the invaders that have a family. */
  ranks?: (breed: Breed) => Partial<Breed>;
  more?: (content: Content) => Partial<Content>;
}

function twist({ everywhere, wave, ranks, more, ...heading }: Draft): Twist<Content> {
  return {
    ...heading,
    picture: { field: 'twist', value: heading.id },
    change(standard) {
      const content = {
        ...standard,
        // A twist shows from the first wave, so that one is not plain.
        zones: standard.zones.map((zone) => ({
          ...zone,
          ...everywhere,
          waves: zone.waves.map((plan) => ({ ...plan, isPlain: false, ...wave?.(plan) })),
        })),
        breeds: standard.breeds.map((breed) => ({ ...breed, ...(breed.family && ranks?.(breed)) })),
      };
      return { ...content, ...more?.(content) };
    },
  };
}

export const TWISTS: Twist<Content>[] = [
  twist({
    id: 'hall-of-mirrors',
    name: 'Hall of mirrors',
    blurb: 'Mirrors take the place of shields: they split your shots, and throw bombs back.',
    everywhere: { rule: { kind: 'mirrors', count: 5, speed: 0.6 }, hint: 'Mirrors split shots' },
    wave: ({ fireChance }) => ({ shields: 0, fireChance: fireChance * 1.4 }),
  }),
  twist({
    id: 'black-ice',
    name: 'Black ice',
    blurb: 'The cannon is quick and hardly stops, and its gun never heats. Fire on the slide.',
    everywhere: { rule: { kind: 'ice', grip: 0.1 }, hint: 'The cannon slides' },
    more: ({ cannon, gun }) => ({
      cannon: { ...cannon, speed: 2.75 },
      gun: { ...gun, heatPerShot: 0 },
    }),
  }),
  twist({
    id: 'lightning-rod',
    name: 'Lightning rod',
    blurb: 'Wide bolts strike where you stood. Lure them into the thick of the ranks.',
    everywhere: {
      rule: { kind: 'storm', everyTicks: 190, warningTicks: 70, width: 34, damage: 10 },
      hint: 'Lightning strikes where you stood',
    },
    wave: ({ fireChance }) => ({ fireChance: fireChance * 0.7 }),
  }),
  twist({
    id: 'pairs',
    name: 'Pairs',
    blurb: 'Two of a family make a set, so your weapon changes all the time.',
    more: ({ sets }) => ({
      sets: sets && { ...sets, size: 2, weaponTicks: 100, boost: 2, lamps: 6 },
    }),
  }),
  twist({
    id: 'powder-kegs',
    name: 'Powder kegs',
    blurb: 'Every amber star explodes, and sets off the next. The ranks come down faster.',
    ranks: ({ family }) => (family === 'stars' ? { explodes: { radius: 33, damage: 3 } } : {}),
    wave: ({ sink }) => ({ sink: sink * 2 }),
    more: ({ formations }) => ({
      formations: formations.map((formation) =>
        formation.id === 'contact'
          ? { ...formation, rows: ['iisiisii', 'msmssmsm', 'jjsjjsjj'] }
          : formation,
      ),
    }),
  }),
  twist({
    id: 'pinata',
    name: 'Piñata',
    blurb: 'Capsules rain down among the bombs. Chase them, and never fire a plain shot.',
    wave: ({ fireChance }) => ({ fireChance: fireChance * 1.5 }),
    more: ({ pickups, powers }) => ({
      pickups: { ...pickups, dropChance: 0.15, points: 500, holds: powers.map(({ id }) => id) },
    }),
  }),
  twist({
    id: 'boiler',
    name: 'Boiler room',
    blurb: 'Six shots fill the gauge, and a vent is twice as wide. Vent, or jam.',
    more: ({ gun, overdrive }) => ({
      gun: { ...gun, heatPerShot: 0.15, reloadTicks: 12 },
      overdrive: overdrive && { ...overdrive, ventFrom: 0.55, ventWidth: 72, ventDamage: 8 },
    }),
    wave: ({ sink }) => ({ sink: sink * 2 }),
  }),
  twist({
    id: 'one-shot',
    name: 'Big gun',
    blurb: 'Your shots are slow to come, but wide, and hot ones hit five times as hard.',
    wave: ({ sink, fireChance }) => ({ sink: sink * 0.7, fireChance: fireChance * 0.8 }),
    more: ({ gun, overdrive }) => ({
      gun: { ...gun, reloadTicks: 20, shotWidth: 9, shotHeight: 9, shotSpeed: 10 },
      overdrive: overdrive && { ...overdrive, hotFrom: 0.1, hotDamage: 5 },
    }),
  }),
  twist({
    id: 'dive-bombers',
    name: 'Dive bombers',
    blurb: 'The ranks drop no plain bombs. They dive at you instead, one after another.',
    ranks: ({ attacks }) => ({ dives: true, attacks: attacks.filter((id) => id !== 'drop') }),
    wave: () => ({ diveEveryTicks: 55 }),
  }),
  twist({
    id: 'giants',
    name: 'Giant killer',
    blurb: 'Each zone is one wave and then its giant, so every set counts for the grade.',
    more: ({ zones, route }) => ({
      zones: zones.map((zone) => ({ ...zone, waves: zone.waves.slice(-2) })),
      route: route && {
        ...route,
        meritPerSet: route.meritPerSet * 3,
        meritPerLine: route.meritPerLine * 2,
      },
    }),
  }),
  twist({
    id: 'crosswind',
    name: 'Crosswind',
    blurb: 'A gale swings to and fro, and bends shots round the shields. Aim upwind.',
    everywhere: {
      rule: { kind: 'wind', strength: 1.8, everyTicks: 600 },
      hint: 'Wind bends every shot',
    },
  }),
];
