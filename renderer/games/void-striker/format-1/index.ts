// Turns a tuning of format 1 into content: one endless sector, with no mods, specials or shards.
import type { Format1 } from '#games/game';
import type { EnemyRecord } from '../rules/schema/enemies';
import type { Content, PickupRecord } from '../rules/schema/index';
import type { SectorRecord, Squad } from '../rules/schema/sectors';
import {
  ASTEROID_SIZES,
  DIFFICULTIES,
  ENEMIES,
  HUNTER_FORMS,
  PICKUPS,
  SHIPS,
  WAVE_ADVICE,
} from './records';
import tunings from './tunings.json' with { type: 'json' };

type Tuning = typeof tunings.arcade;

function enemiesOf({ enemies, chasers, shots }: Tuning): EnemyRecord[] {
  const { gainPerTick, topSpeedRatio } = chasers;
  const quirks: Record<string, Partial<EnemyRecord>> = {
    chaser: { swoops: false, flight: { kind: 'chase', gainPerTick, topSpeedRatio } },
    weaver: { flight: { kind: 'drift', sway: 70 } },
    carrier: { brood: { enemy: 'chaser', count: chasers.brood } },
    dart: { swoops: false, entry: 'sides' },
    mine: { burst: shots.inMine },
  };
  return ENEMIES.map(({ id, name, radius, colour }) => {
    const { reloadTicks, ...numbers } = enemies[id];
    const pattern = {
      kind: 'fan',
      shots: id === 'bulwark' ? 3 : 1,
      spreadRadians: 0.35,
      speed: 1,
    } as const;
    return {
      id,
      name,
      look: { art: id, colour },
      radius,
      ...numbers,
      heft: 1,
      entry: 'top',
      swoops: true,
      flight: { kind: 'drift', sway: 0 },
      ...(reloadTicks !== 0 && { gun: { reloadTicks, rounds: 1, pattern } }),
      ...quirks[id],
    };
  });
}

function pickupsOf({ pickups }: Tuning): Content['pickups'] {
  const effects: Record<string, PickupRecord['effect']> = {
    shield: { kind: 'shield' },
    rapid: { kind: 'rapid', ticks: pickups.powerTicks, reload: pickups.rapidReload },
    pierce: { kind: 'pierce', ticks: pickups.powerTicks },
    pulse: { kind: 'pulse', damage: pickups.pulseDamage },
    life: { kind: 'life' },
  };
  return {
    chance: pickups.chance,
    fallSpeed: 1.1,
    points: 100,
    drops: ['rapid', 'rapid', 'pierce', 'pierce', 'shield', 'pulse'],
    kinds: PICKUPS.map(({ id, name, colour }) => ({
      id,
      name,
      look: { art: id, colour },
      effect: effects[id],
    })),
  };
}

function sectorOf(plans: Tuning['waves']['plans']): SectorRecord {
  return {
    id: 'void',
    name: 'The Void',
    blurb: '',
    look: { landmark: 'scene', colour: '#8c6eff', tune: 'cruise' },
    earliest: 1,
    latest: 1,
    waves: plans.map(({ name, extraAsteroids, squads }) => ({
      name,
      advice: WAVE_ADVICE[name],
      extraAsteroids,
      earnsMod: false,
      squads: squads.map(({ kind, ...squad }) => ({ ...squad, enemy: kind }) as Squad),
    })),
  };
}

function contentOf(tuning: Tuning): Content {
  const { plans, ...waves } = tuning.waves;
  const { fromWave, sharePerWave, maxShare } = tuning.chasers;
  return {
    volley: tuning.volley,
    player: { ...tuning.player, cards: 3, rerolls: 0 },
    ships: SHIPS.map((ship) => ({ ...ship, ...tuning.ships[ship.id as keyof Tuning['ships']] })),
    mods: [],
    pickups: pickupsOf(tuning),
    multiplier: {
      kind: 'kills',
      perStep: tuning.multiplier.killsPerStep,
      max: tuning.multiplier.max,
      lapseTicks: tuning.multiplier.lapseTicks,
    },
    route: {
      start: 'void',
      startWave: 1,
      startMods: 0,
      length: 1,
      toughness: 1,
      ghostTicks: 0,
      lifeBonus: 0,
      overtimePace: 0,
      overtimeSpite: 0,
    },
    sectors: [sectorOf(plans)],
    waves: { ...waves, steepest: 40, crowd: 90 },
    escorts: {
      enemy: 'chaser',
      fromWave,
      sharePerWave,
      maxShare,
      edges: ['top', 'top', 'left', 'right', 'top', 'bottom'],
    },
    enemies: enemiesOf(tuning),
    shots: { fromWave: tuning.shots.fromWave, speed: tuning.shots.speed, radius: 4.5 },
    asteroids: { ...tuning.asteroids, sizes: ASTEROID_SIZES },
    hunters: {
      ...tuning.boss,
      radius: 46,
      restTicks: 50,
      chargeLength: 480,
      ringTicks: 26,
      prize: 'shield',
      rarePrize: 'life',
      rareEvery: tuning.pickups.bossesPerLife,
      forms: HUNTER_FORMS,
    },
    bosses: [],
    difficulties: DIFFICULTIES.map((level) => ({
      ...level,
      bossHealth: 1,
      ...tuning.difficulties[level.id as keyof Tuning['difficulties']],
    })),
  };
}

export const format1: Format1<Content> = {
  tunings,
  content: (tuning) => contentOf(tuning as Tuning),
};
