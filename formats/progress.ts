import * as z from 'zod';
import { MAX_PLAYERS } from './limits';
import { gameData, packedContent, playerName, slug, variantName } from './run';

export const PROGRESS_FORMAT = 1;
export const MAX_RECENT_NAMES = 6;
export const MAX_VARIANTS = 200;

const picks = z.record(z.string().max(40), z.string().max(40));

const variantHeading = { game: slug, mode: slug, name: variantName };
const savedVariant = z.union([
  /** `picks` are those that its content needs, such as the one map that it holds. */
  z.object({ ...variantHeading, content: packedContent, picks }),
  /** As format 1 saved it. Only its game can upgrade it, so that is done on reading. */
  z.object({ ...variantHeading, tuning: gameData }),
]);
export type SavedVariant = z.infer<typeof savedVariant>;

/** What the set-up screen showed last: its mode, its shared picks and each player's own. */
const lastSetup = z.object({ mode: slug, shared: picks, players: z.array(picks).max(MAX_PLAYERS) });
export type LastSetup = z.infer<typeof lastSetup>;

export const progressSchema = z.object({
  /** Counts across all runs, keyed `game/tally`. They unlock the lessons. */
  tallies: z.record(z.string().max(100), z.number().min(0)),
  /** The latest first. */
  names: z.array(playerName).max(MAX_RECENT_NAMES),
  variants: z.array(savedVariant).max(MAX_VARIANTS),
  lastGame: slug.nullable(),
  lastSetups: z.record(slug, lastSetup),
});
export type Progress = z.infer<typeof progressSchema>;

export const DEFAULT_PROGRESS: Progress = {
  tallies: {},
  names: [],
  variants: [],
  lastGame: null,
  lastSetups: {},
};
