import type { LevelKit, NamedLevel } from '#games/levels';
import { MAPS } from '../content/maps';
import { SURVIVAL } from '../content/survival';
import type { Content, GameMap } from '../rules/content';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import { counted, milestone } from '../wording';
import type { Level, Wave } from './level';
import { build, levelSchema, MOST_WAVES, MOST_ZOMBIES } from './level';
import { BLANK, SHIPPED } from './shipped';

function starterOf({ name, blurb, theme, tiles, hazard, event }: GameMap): NamedLevel<Level> {
  const { list, speedGain } = SURVIVAL.waves;
  const waves = list.slice(0, MOST_WAVES).map(({ brings, ...row }): Wave => {
    const size = Math.min(MOST_ZOMBIES, row.size);
    if (brings === 'local event') return { ...row, size, event };
    return brings ? { ...row, size, brings } : { ...row, size };
  });
  const [quickening, { lives }] = [Math.round(speedGain * 100), SURVIVAL.player];
  return { name, blurb, level: { theme, hazard: hazard.kind, tiles, waves, quickening, lives } };
}

export const levels: LevelKit<Level, Content, World, GameEvent> = {
  noun: 'map',
  schema: levelSchema,
  blank: BLANK,
  starters: MAPS.map(starterOf),
  shipped: SHIPPED,
  build: (level) => build(level),
  trial: {
    // Twenty of the largest waves take about this long.
    mostTicks: 60_000,
    placeOf: ({ players: [{ x, y }], wave }) => ({ at: { x, y }, page: wave.number - 1 }),
    mishapOf: (event) => (event.type === 'playerHurt' ? (milestone(event)?.label ?? null) : null),
    verdict({ wonAt, wave }, mishaps) {
      if (wonAt === null) return `The bot could not get past wave ${wave.number}.`;
      if (mishaps === 0) return 'The bot saw the sunrise without a scratch.';
      return `The bot was caught ${mishaps === 1 ? 'once' : counted(mishaps, 'time')} before sunrise.`;
    },
  },
};
