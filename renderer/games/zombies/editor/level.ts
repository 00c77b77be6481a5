// What a player's map is, and how it becomes a night's content.
import * as z from 'zod';
import { recordId } from '#engine/content-checking';
import type { Built } from '#games/levels';
import { MAPS } from '../content/maps';
import { SURVIVAL } from '../content/survival';
import { FIELD, TILE, TILE_MARKS } from '../rules/arena';
import { MAX_BARRELS } from '../rules/barrels';
import type { Content, GameMap, Hazard } from '../rules/content';
import { THEME_LOOKS } from '../rules/knobs/looks';

export const COLUMNS = FIELD.width / TILE;
export const ROWS = FIELD.height / TILE;
export const MOST_WAVES = 20;
export const MOST_ZOMBIES = 1000;
export const MOST_QUICKENING = 15;
export const HAZARDS = ['bog', 'ice', 'wires', 'train'] as const;
export const THEME_NAMES = {
  cemetery: 'Cemetery',
  mall: 'Mall',
  railyard: 'Rail yard',
  outpost: 'Outpost',
};

/** How many tiles of a mark a map may have. Each lamp's light has to be traced. */
const TILE_LIMITS = [
  { mark: 'B', most: MAX_BARRELS, things: 'barrels' },
  { mark: '*', most: 16, things: 'lamps' },
  { mark: '+', most: 12, things: 'places for supplies' },
];

export function limitPassedBy(tiles: readonly string[]): string | undefined {
  const marks = tiles.join('');
  const limit = TILE_LIMITS.find(({ mark, most }) => marks.split(mark).length - 1 > most);
  return limit && `A map may have ${limit.most} ${limit.things} at most.`;
}

/** How many times their usual health a wave's zombies, or its bosses, may have. */
export const HEALTH = { least: 0.2, most: 6 };
const health = z.number().min(HEALTH.least).max(HEALTH.most).optional();

const wave = z.strictObject({
  size: z.int().min(1).max(MOST_ZOMBIES),
  brings: z.enum(['newcomer', 'event', 'boss', 'finale']).optional(),
  leader: recordId.optional(),
  event: recordId.optional(),
  toughness: health,
  bossHealth: health,
});

export const levelSchema = z.strictObject({
  theme: z.enum(THEME_LOOKS),
  hazard: z.enum(HAZARDS),
  tiles: z
    .array(z.string().regex(new RegExp(`^[${TILE_MARKS}]{${COLUMNS}}$`)))
    .length(ROWS)
    .refine((tiles) => !limitPassedBy(tiles), 'too many barrels, lamps or supplies'),
  waves: z.array(wave).min(1).max(MOST_WAVES),
  /** How much faster each wave is than the last, in hundredths. */
  quickening: z.int().min(0).max(MOST_QUICKENING),
  lives: z.int().min(1).max(9),
});

export type Level = z.infer<typeof levelSchema>;
export type Wave = z.infer<typeof wave>;

const MAP_ID = 'level';

/** A hazard works as it does on the game's own map that has it. */
export function homeOf(kind: Hazard['kind']): GameMap {
  return MAPS.find(({ hazard }) => hazard.kind === kind) ?? MAPS[0];
}

/** Sunrise comes after the last wave. */
export function build(level: Level, firstWave = 1): Built<Content> {
  const { theme, tiles, waves, quickening, lives } = level;
  const { hazard } = homeOf(level.hazard);
  const { dawn } = SURVIVAL.waves;
  const largest = Math.max(...waves.map(({ size }) => size));
  return {
    mode: 'survival',
    picks: { map: MAP_ID },
    content: {
      ...SURVIVAL,
      maps: [{ id: MAP_ID, name: THEME_NAMES[theme], blurb: '', theme, tiles, hazard }],
      player: { ...SURVIVAL.player, lives },
      waves: {
        ...SURVIVAL.waves,
        first: firstWave,
        list: waves,
        growth: Math.min(SURVIVAL.waves.growth, 20 + Math.ceil(largest / 2)),
        speedGain: quickening / 100,
        dawn: dawn && { ...dawn, wave: waves.length },
      },
    },
  };
}
