// Arcade's sectors as levels. What its rules add to a wave by chance is laid out here by hand.
import type { NamedLevel } from '#games/levels';
import { ARCADE } from '../content/modes';
import { byId } from '../rules/schema/index';
import type { SectorRecord, Squad as Listed, WavePlan } from '../rules/schema/sectors';
import { FIELD } from '../rules/world';
import type { Level, Thing, Wave } from './level';
import { enemiesIn, MOST_ENEMIES, NONE, WAVE_TICKS } from './level';

const MODS_PER_STAGE = 2;
const PACE_PER_STAGE = 0.2;
/** Counted from 0. */
const HUNTER_WAVE = 2;
const ROCKS = 4;
/** Between squads, in the first sector and after it. */
const [FIRST_GAP_TICKS, GAP_TICKS] = [180, 110];

function squadOf({ enemy, shape, size, lane }: Listed, ticks: number, turn: number): Thing {
  const side = turn % 2 === 0 ? 'left' : 'right';
  const edge = byId(ARCADE.enemies, enemy).entry === 'sides' ? side : 'top';
  return { kind: 'squad', ticks, across: Math.round(lane * FIELD.width), enemy, shape, size, edge };
}

/** After the first sector a wave's squads come twice, the second time in the mirror. */
function waveOf({ name, advice, earnsMod, squads }: WavePlan, step: number, stage: number): Wave {
  const mirrored = squads.map((squad) => ({ ...squad, lane: 1 - squad.lane }));
  const listed = stage > 1 ? [...squads, ...mirrored] : squads;
  const gapTicks = stage > 1 ? GAP_TICKS : FIRST_GAP_TICKS;
  const things: Thing[] = [];
  const add = (thing: Thing): void => {
    if (enemiesIn([...things, thing]) <= MOST_ENEMIES) things.push(thing);
  };
  listed.forEach((squad, turn) => {
    const ticks = Math.min(WAVE_TICKS, 30 + turn * gapTicks);
    add(squadOf(squad, ticks, turn));
    if (turn % 2 === 0 || (stage === 1 && step === 0)) return;
    const edge = turn % 4 === 1 ? 'left' : 'right';
    add({
      kind: 'squad',
      ticks,
      across: 200,
      enemy: ARCADE.escorts.enemy,
      shape: 'line',
      size: 1 + stage,
      edge,
    });
  });
  for (let rock = 0; rock < ROCKS; rock++) {
    const ticks = Math.round(((rock + 0.7) * listed.length * gapTicks) / ROCKS);
    add({
      kind: 'rock',
      ticks,
      across: 80 + ((rock * 530 + step * 170) % 800),
      size: 3 - (rock % 2),
    });
  }
  if (step === HUNTER_WAVE) add({ kind: 'hunter', ticks: 0, across: 60 });
  return { name, advice, earnsMod, things };
}

function levelOf({ id, hazard, boss, waves, earliest }: SectorRecord): Level {
  return {
    sector: id,
    hazard: hazard?.force.kind ?? NONE,
    boss: boss ?? NONE,
    startMods: earliest === 1 ? 0 : MODS_PER_STAGE * earliest,
    pace: Math.round((1 + PACE_PER_STAGE * (earliest - 1)) * 100) / 100,
    waves: waves.map((wave, step) => waveOf(wave, step, earliest)),
  };
}

export const STARTERS: NamedLevel<Level>[] = ARCADE.sectors.map((sector) => ({
  name: sector.name,
  blurb: sector.blurb,
  level: levelOf(sector),
}));
