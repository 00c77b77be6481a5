// Patrol's zones as levels. Where the seed would pick among formations, each is a wave.
import type { NamedLevel } from '#games/levels';
import { GIANTS } from '../content/giants';
import { PATROL } from '../content/patrol';
import type { WavePlan } from '../rules/content';
import { recordOf } from '../rules/lookups';
import type { Level, Wave } from './level';
import { FIRST_WAVE, MOST_WAVES, NONE, NOTCHES, onGrid } from './level';

const MOST_FIRE = 10;

function waveOf({ motion, speed, sink, fireChance, shields }: WavePlan, formation: string): Wave {
  const { name, entrance = FIRST_WAVE.entrance, rows } = recordOf(PATROL.formations, formation);
  const giant = GIANTS.find(({ letter }) => letter === rows[0]);
  return {
    ...{ ...FIRST_WAVE, name, entrance, motion, shields },
    speed: Math.round(speed / NOTCHES.speed),
    sink: Math.round(sink / NOTCHES.sink),
    fire: Math.min(MOST_FIRE, Math.round(fireChance / NOTCHES.fire)),
    ...(giant ? { giant: giant.id, rows: onGrid([]) } : { rows: onGrid(rows) }),
  };
}

export const STARTERS: NamedLevel<Level>[] = PATROL.zones.map(
  ({ name, hint, sky, rule, waves }) => ({
    name,
    blurb: `${hint}.`,
    level: {
      sky,
      rule: rule?.kind ?? NONE,
      waves: waves
        .flatMap((plan) => plan.formations.map((id) => waveOf(plan, id)))
        .slice(-MOST_WAVES),
    },
  }),
);
