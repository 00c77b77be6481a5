// The body of a creation of the kind `level`.
import * as z from 'zod';
import { carriedLevel, runId, runName, slug } from './run';

export const savedLevel = carriedLevel.extend({
  game: slug,
  /** Whose run brought it. Such a level is copied, and not changed. */
  author: runName.optional(),
  /** That run, which may be on another board than the one that its reader would play for. */
  run: runId.optional(),
});
export type SavedLevel = z.infer<typeof savedLevel>;
