// The body of a creation of the kind `level`.
import * as z from 'zod';
import { carriedLevel, runName, slug } from './run';

export const savedLevel = carriedLevel.extend({
  game: slug,
  /** Whose run brought it. Such a level is copied, and not changed. */
  author: runName.optional(),
});
export type SavedLevel = z.infer<typeof savedLevel>;
