// From a level to the content of a run with one sector.
import { lerp } from '#engine/maths';
import type { Built } from '#games/levels';
import { ARCADE } from '../content/modes';
import type { Content } from '../rules/schema/index';
import { byId } from '../rules/schema/index';
import type { Cue, SectorRecord } from '../rules/schema/sectors';
import { ARMOUR_GROWTH } from '../rules/spawning';
import { FIELD } from '../rules/world';
import type { Level, Thing } from './level';
import { HAZARDS, NONE } from './level';

/** About what a mod adds to a ship's guns. */
const TOUGHNESS_PER_MOD = 1.17;
/** A boss is made for a ship that has earned this many mods on the way to it. */
const USUAL_MODS = 2;
/** The most that the rules allow. */
const MOST = { bossHealth: 3000, partHealth: 500, hunterHealth: 600, armour: 100, speed: 7 };
/** A finale's boss is made for a long fight by a grown ship, and is cut down for a lesser one. */
const FAIR_HEALTH = { base: 190, perMod: 55 };
const NEVER = 99;
const LIFE_BONUS = 10_000;

function toughnessFor(mods: number): number {
  let toughness = 1;
  for (let mod = 0; mod < mods; mod++) toughness *= TOUGHNESS_PER_MOD;
  return toughness;
}

/** A mod after the last wave is of use only against a boss. */
export function earnsMod({ waves, boss }: Level, page: number): boolean {
  return waves[page].earnsMod && (boss !== NONE || page < waves.length - 1);
}

export function modsBefore(level: Level, page: number): number {
  return level.startMods + level.waves.slice(0, page).filter((_, at) => earnsMod(level, at)).length;
}

function cueOf({ ticks, across, ...sends }: Thing): Cue {
  return { atTicks: ticks, lane: across / FIELD.width, sends };
}

function sectorOf(level: Level): SectorRecord {
  const { id, name, blurb, look } = byId(ARCADE.sectors, level.sector);
  const force = HAZARDS.find(({ kind }) => kind === level.hazard);
  return {
    ...{ id, name, blurb, look, earliest: 1, latest: 1 },
    ...(force && { hazard: { fromWave: 1, force } }),
    ...(level.boss !== NONE && { boss: level.boss }),
    waves: level.waves.map((wave, page) => ({
      name: wave.name,
      advice: wave.advice,
      extraAsteroids: 0,
      earnsMod: earnsMod(level, page),
      squads: [],
      timeline: wave.things.toSorted((a, b) => a.ticks - b.ticks).map(cueOf),
    })),
  };
}

/** In Arcade they toughen with each sector. A level has only one, so they follow its mods. */
function foesOf(level: Level): Pick<Content, 'enemies' | 'hunters' | 'bosses'> {
  const toughness = toughnessFor(level.startMods);
  const mods = modsBefore(level, level.waves.length);
  const fairHealth = FAIR_HEALTH.base + FAIR_HEALTH.perMod * mods;
  const bossToughness = toughnessFor(Math.max(level.startMods, mods - USUAL_MODS));
  const scaled = (value: number, times: number, most: number): number =>
    Math.min(most, Math.round(value * times));
  return {
    enemies: ARCADE.enemies.map((enemy) => ({
      ...enemy,
      armour: scaled(enemy.armour, lerp(1, toughness, ARMOUR_GROWTH), MOST.armour),
      speed: Math.min(MOST.speed, enemy.speed * level.pace),
    })),
    hunters: {
      ...ARCADE.hunters,
      health: scaled(ARCADE.hunters.health, toughness, MOST.hunterHealth),
      firstWave: NEVER,
      wavesBetween: 10,
    },
    bosses: ARCADE.bosses
      .filter(({ id }) => id === level.boss)
      .map((boss) => ({
        ...boss,
        health: scaled(Math.min(boss.health, fairHealth), bossToughness, MOST.bossHealth),
        parts: boss.parts.map((part) => ({
          ...part,
          health: scaled(part.health, bossToughness, MOST.partHealth),
        })),
      })),
  };
}

export function build(level: Level): Built<Content> {
  const { sector, startMods } = level;
  const content: Content = {
    ...ARCADE,
    ...foesOf(level),
    route: {
      ...ARCADE.route,
      ...{ start: sector, startMods, length: 1, lifeBonus: LIFE_BONUS, endsAtVictory: true },
    },
    sectors: [sectorOf(level)],
    waves: { ...ARCADE.waves, speedPerWave: 0 },
    shots: { ...ARCADE.shots, fromWave: 1 },
  };
  return { mode: 'arcade', content };
}

/** From a moment of a wave, with the mods that would have been earned by then. Past the last is the boss. */
export function buildFrom(level: Level, page: number, fromTicks: number): Built<Content> {
  const waves = level.waves.map((wave, at) => {
    if (at !== page) return wave;
    const later = wave.things.filter(({ ticks }) => ticks >= fromTicks);
    return {
      ...wave,
      things: later.map((thing) => ({ ...thing, ticks: thing.ticks - fromTicks })),
    };
  });
  const { mode, content } = build({ ...level, waves });
  const route = { ...content.route, startWave: page + 1, startMods: modsBefore(level, page) };
  return { mode, content: { ...content, route } };
}
