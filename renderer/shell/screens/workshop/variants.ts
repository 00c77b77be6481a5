import { canonicalJson } from '#engine/hash';
import { freeName } from '#formats/free-name';
import { MAX_CREATIONS, MAX_VARIANT_NAME_LENGTH } from '#formats/limits';
import type { SavedVariant } from '#formats/variant';
import type { Game } from '#games/game';
import { narrowed } from '#runs/content';
import type { Plan } from '#runs/plan';
import { fieldsOf } from '#runs/setup';
import type { Variant } from '#runs/variants';
import { openVariant, packVariant } from '#runs/variants';
import type { Made } from '../../state/creations';

export type MadeVariant = Made<SavedVariant>;

/** Names that differ only in case would be told apart by nobody. */
function isNamed({ name }: { name: string }, wanted: string): boolean {
  return name.toLowerCase() === wanted.toLowerCase();
}

export function savedFor(game: Game, all: readonly MadeVariant[]): MadeVariant[] {
  return all.filter(({ body }) => body.game === game.id);
}

/** The variants that come with a game, and the saved ones that fit it. */
export function playableFor(game: Game, all: readonly MadeVariant[]): Variant[] {
  return [
    ...game.variants,
    ...savedFor(game, all).flatMap(({ body }) => openVariant(game, body) ?? []),
  ];
}

export type Saving =
  | { refusal: string }
  /** `replaced` is the saved variant that this takes the place of. */
  | { body: SavedVariant; replaced: MadeVariant | null };

export function planSaving(game: Game, all: readonly MadeVariant[], variant: Variant): Saving {
  const { name } = variant;
  if (name === '') return { refusal: 'Give the variant a name.' };
  if (game.variants.some((shipped) => isNamed(shipped, name))) {
    return { refusal: `“${name}” comes with the game. Choose another name.` };
  }
  const replaced = savedFor(game, all).find(({ body }) => isNamed(body, name)) ?? null;
  if (replaced || all.length < MAX_CREATIONS) return { body: packVariant(game, variant), replaced };
  return {
    refusal: `The arcade holds at most ${MAX_CREATIONS} variants. Delete one, or save over one by using its name.`,
  };
}

/** The variant that a workshop run played, under a name that is not taken. Null if it is here already. */
export function variantBroughtBy(
  game: Game,
  all: readonly MadeVariant[],
  { mode, start, variant }: Plan,
  author: string,
): Variant | null {
  const { content, setup } = start;
  const json = canonicalJson(content);
  const isSame = (each: Variant): boolean =>
    canonicalJson(narrowed(game, each.content, setup)) === json;
  if (playableFor(game, all).some(isSame)) return null;

  const taken = [...game.variants, ...savedFor(game, all).map(({ body }) => body)];
  const name = freeName(variant ?? `From ${author}`, MAX_VARIANT_NAME_LENGTH, (wanted) =>
    taken.some((each) => isNamed(each, wanted)),
  );
  const picked = setup as unknown as Record<string, string>;
  const needed = fieldsOf(game, mode, 'board').filter(({ key }) => key !== 'difficulty');
  return {
    name,
    mode,
    content,
    picks: Object.fromEntries(needed.map(({ key }) => [key, picked[key]])),
  };
}
