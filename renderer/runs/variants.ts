// A workshop variant, as it is played and as it is saved.
import { packContent, unpackContent } from '#formats/packing';
import { Refusal } from '#formats/refusal';
import type { SavedVariant } from '#formats/variant';
import type { Game } from '#games/game';
import { parseContent } from './content';
import { hasMode } from './setup';
import { contentFromFormat1 } from './upgrading';

export interface Variant {
  name: string;
  mode: string;
  content: unknown;
  /** Those that its content needs, such as the one map that it holds. */
  picks?: Record<string, string>;
}

export function packVariant(
  game: Game,
  { name, mode, content, picks = {} }: Variant,
): SavedVariant {
  return { game: game.id, mode, name, content: packContent(content), picks };
}

const opened = new WeakMap<SavedVariant, Variant | null>();

/** Null if it was edited by hand, or made by a later version. */
export function openVariant(game: Game, saved: SavedVariant): Variant | null {
  if (!opened.has(saved)) opened.set(saved, unpackVariant(game, saved));
  return opened.get(saved) ?? null;
}

function unpackVariant(game: Game, saved: SavedVariant): Variant | null {
  const { name, mode } = saved;
  if (!hasMode(game, mode)) return null;
  try {
    return 'tuning' in saved
      ? { name, mode, content: contentFromFormat1(game, mode, saved.tuning) }
      : {
          name,
          mode,
          content: parseContent(game, unpackContent(saved.content)),
          picks: saved.picks,
        };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
