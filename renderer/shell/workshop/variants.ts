import type { SavedVariant } from '../../../formats/progress';
import { MAX_VARIANTS } from '../../../formats/progress';
import type { Game } from '../../games/game';
import { hasMode } from '../../games/setup';

export interface Variant {
  name: string;
  mode: string;
  tuning: unknown;
}

/** Names that differ only in case would be told apart by nobody. */
function isNamed({ name }: Variant, wanted: string): boolean {
  return name.toLowerCase() === wanted.toLowerCase();
}

export function savedFor(game: Game, all: readonly SavedVariant[]): SavedVariant[] {
  return all.filter((variant) => variant.game === game.id);
}

/** A stored variant may have been edited by hand, or made by a later version. */
export function isPlayable(game: Game, { mode, tuning }: Variant): boolean {
  return hasMode(game, mode) && game.rules.tuning.safeParse(tuning).success;
}

export type Saving =
  | { refusal: string }
  /** `replaced` is the name of the saved variant that this takes the place of. */
  | { variants: SavedVariant[]; replaced: string | null };

export function withVariant(game: Game, all: readonly SavedVariant[], variant: Variant): Saving {
  const { name, mode, tuning } = variant;
  if (name === '') return { refusal: 'Give the variant a name.' };
  if (game.variants.some((shipped) => isNamed(shipped, name))) {
    return { refusal: `“${name}” comes with the game. Choose another name.` };
  }
  const saved = { game: game.id, mode, name, tuning: tuning as SavedVariant['tuning'] };
  const old = savedFor(game, all).find((other) => isNamed(other, name));
  if (old) return { variants: all.with(all.indexOf(old), saved), replaced: old.name };
  if (all.length < MAX_VARIANTS) return { variants: [...all, saved], replaced: null };
  return {
    refusal: `The arcade holds at most ${MAX_VARIANTS} variants. Delete one, or save over one by using its name.`,
  };
}
