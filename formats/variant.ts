// The body of a creation of the kind `variant`.
import * as z from 'zod';
import { picks } from './progress';
import { gameData, packedContent, slug, variantName } from './run';

const heading = { game: slug, mode: slug, name: variantName };

/** Only its game can upgrade it, so that is done on reading. */
export const format1Variant = z.object({ ...heading, tuning: gameData });

export const savedVariant = z.union([
  /** `picks` are those that its content needs, such as the one map that it holds. */
  z.object({ ...heading, content: packedContent, picks }),
  format1Variant,
]);
export type SavedVariant = z.infer<typeof savedVariant>;
