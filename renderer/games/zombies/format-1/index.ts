// Format 1 stored only a tuning. This fills in the rest as those rules had it, so none of it may change.
import type { Format1 } from '#games/game';
import type { Content, GameMap, Hazard, Weapon, ZombieKind } from '../rules/content';
import { cardsOf, SURVIVORS, WEAPON_NAMES, ZOMBIE_FACES } from './cast';
import maps from './maps.json' with { type: 'json' };
import tunings from './tunings.json' with { type: 'json' };

type Tuning = typeof tunings.survival;

function zombiesOf({ zombies, spit }: Tuning): ZombieKind[] {
  const { speed, ...timing } = spit;
  const does = { kind: 'spit', speed, globs: 1, spreadRadians: 0, radius: 6 } as const;
  return ZOMBIE_FACES.map((face) => ({
    ...face,
    ...zombies[face.id],
    look: face.id,
    joins: 'always',
    ...(face.id === 'spitter' ? { moves: [{ ...timing, needsSight: true, does }] } : {}),
  }));
}

function weaponsOf({ weapons }: Tuning): Weapon[] {
  return WEAPON_NAMES.map(([id, name]) => ({
    id,
    name,
    look: id,
    ...weapons[id],
    ...(id === 'launcher' ? { isHeldBack: true } : {}),
  }));
}

function mapsOf({ hazards }: Tuning): GameMap[] {
  const { bogPace, iceGrip, quietTicks, warningTicks, shockTicks, shockDamagePerTick, trainSpeed } =
    hazards;
  const places: [GameMap['theme'], Hazard][] = [
    ['cemetery', { kind: 'bog', pace: bogPace }],
    [
      'mall',
      { kind: 'wires', quietTicks, warningTicks, shockTicks, damagePerTick: shockDamagePerTick },
    ],
    [
      'railyard',
      { kind: 'train', quietTicks, warningTicks, speed: trainSpeed, damage: 2, knock: 14 },
    ],
    ['outpost', { kind: 'ice', grip: iceGrip }],
  ];
  return places.map(([theme, hazard], place) => ({ ...maps[place], theme, hazard }));
}

function contentOf(tuning: Tuning): Content {
  const { opening, ...waves } = tuning.waves;
  const { easy, normal, hard } = tuning.difficulties;
  const plain = { bossHealth: 1, darkness: 0 };
  return {
    zombies: zombiesOf(tuning),
    weapons: weaponsOf(tuning),
    cards: cardsOf(tuning.upgrades),
    rarities: [{ id: 'common', name: 'Common', colour: '#c4ccd6', share: 1 }],
    survivors: SURVIVORS,
    maps: mapsOf(tuning),
    events: [],
    waves: {
      ...waves,
      first: 1,
      list: opening.map((size) => ({ size })),
      openingTicks: 150,
      wavesPerGate: 3,
      safeDistance: 190,
      newcomerShare: 1,
      eventDelayTicks: 0,
      mercy: 1,
    },
    player: { ...tuning.player, reviveReach: 60 },
    torch: { range: 470, halfRadians: 0.5 },
    offers: { cards: 3, gainLimit: 4, rerolls: 0, rerollsPerBoss: 0 },
    crowd: {
      ...tuning.crowd,
      paceSpread: 0.14,
      emergeTicks: 30,
      chilledPace: 1,
      ralliedPace: 1,
      dazedDamage: 1,
      enragedRest: 1,
    },
    barrels: { ...tuning.barrels, radius: 13, fuseTicks: 7 },
    fire: { ...tuning.fire, radius: 20, catchTicks: 70 },
    crates: { ...tuning.crates, most: 8, reach: 36 },
    difficulties: {
      easy: { ...easy, ...plain },
      normal: { ...normal, ...plain },
      hard: { ...hard, ...plain },
    },
  };
}

export const format1: Format1<Content> = {
  tunings,
  content: (tuning) => contentOf(tuning as Tuning),
  setup: (setup) => ({
    ...setup,
    players: (setup.players as object[]).map((player) => ({
      survivor: SURVIVORS[0].id,
      ...player,
    })),
  }),
};
