import { clamp } from '#engine/maths';
import { timesInWords } from '#games/edits';
import type { LevelKit, Note, TrialRules } from '#games/levels';
import { TICKS_PER_SECOND } from '#formats/limits';
import { ARCADE } from '../content/modes';
import { FINALES } from '../content/sectors/finales';
import type { GameEvent } from '../rules/events';
import type { Content } from '../rules/schema/index';
import { byId } from '../rules/schema/index';
import type { World } from '../rules/world';
import { FIELD } from '../rules/world';
import { build, modsBefore } from './build';
import type { Level } from './level';
import { BLANK, NONE, schema, WAVE_TICKS } from './level';
import { LAIR } from './sheet';
import { SHIPPED } from './shipped';
import { STARTERS } from './starters';

/** About how long a thing takes to reach the ship, so that a hit is marked near what caused it. */
const FLIGHT_TICKS = 200;
/** With fewer, a finale's boss launches foes faster than a ship can clear them. */
const FINALE_MODS = 4;

/** A last wave may be empty, for a boss that comes alone. */
function emptyWaves({ waves, boss }: Level): Note[] {
  return waves.flatMap(({ things }, page) => {
    if (things.length > 0 || (boss !== NONE && page === waves.length - 1)) return [];
    const text = `Wave ${page + 1} is empty. Lay a squad or some rocks, or remove it.`;
    return [{ text, page, at: { x: WAVE_TICKS / 2, y: FIELD.width / 2 } }];
  });
}

function outmatched(level: Level): Note[] {
  const { boss, waves } = level;
  const isFinale = FINALES.some((sector) => sector.boss === boss);
  if (!isFinale || modsBefore(level, waves.length) >= FINALE_MODS) return [];
  const { name } = byId(ARCADE.bosses, boss);
  const text = `${name} is too much for a ship with fewer than ${FINALE_MODS} mods. Begin with more, or earn them.`;
  return [{ text, page: waves.length - 1, at: LAIR }];
}

function nameOf({ enemies, bosses }: Content, cause: string): string {
  const boss = bosses.find(({ id }) => id === cause);
  if (boss) return boss.name;
  if (cause === 'well') return 'the black hole';
  // A hazard goes by a plural, such as "comets".
  const name =
    enemies.find(({ id }) => id === cause)?.name.toLowerCase() ?? cause.replace(/s$/, '');
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
}

const trial: TrialRules<Level, World, GameEvent> = {
  mostTicks: 360 * TICKS_PER_SECOND,
  placeOf({ wave, boss, ships: [ship] }, { waves }) {
    const page = Math.min(wave.step, waves.length - 1);
    if (boss) {
      const x = LAIR.x + LAIR.radius * (1 - (2 * ship.y) / FIELD.height);
      return { page, at: { x, y: ship.x } };
    }
    if (wave.breakTicks > 0) return null;
    return { page, at: { x: clamp(wave.timelineTicks - FLIGHT_TICKS, 0, WAVE_TICKS), y: ship.x } };
  },
  mishapOf: (event, { content }) =>
    event.type === 'shipHit' ? `Hit by ${nameOf(content, event.cause)}` : null,
  verdict({ wonAt, wave }, mishaps) {
    const hits = mishaps === 0 ? 'was never hit' : `was hit ${timesInWords(mishaps)}`;
    if (wonAt === null)
      return `The bot was still in wave ${wave.number} after six minutes, and ${hits}.`;
    return `The bot won in ${Math.round(wonAt / TICKS_PER_SECOND)} seconds, and ${hits}.`;
  },
};

export const levels: LevelKit<Level, Content, World, GameEvent> = {
  noun: 'sector',
  schema,
  blank: BLANK,
  starters: STARTERS,
  shipped: SHIPPED,
  build,
  problems: (level) => [...emptyWaves(level), ...outmatched(level)],
  trial,
};
