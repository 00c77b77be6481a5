// `scores.json`: a summary of every run, so that a launch need not read them all. Run files are the
// truth. An entry counts only while its file's size and time are as it noted.
import * as z from 'zod';
import { runSummary } from '#formats/run';
import type { StoreFormat } from '#formats/store-format';

const entry = z.object({
  /** Absent until the file has been written. */
  stamp: z.object({ size: z.number(), modified: z.number() }).optional(),
  /** Only for a file that holds none itself. */
  checksum: z.string().optional(),
  run: runSummary,
});
export type IndexEntry = z.infer<typeof entry>;

export const RUN_INDEX: StoreFormat<{ runs: IndexEntry[] }> = {
  name: 'scores',
  format: 2,
  schema: z.object({ runs: z.array(entry) }),
  defaults: { runs: [] },
  // Format 1 held each board's best ten, with no note of their files, so every run is read again.
  upgrades: { 1: () => ({ runs: [] }) },
  loss: 'and is being rebuilt from the runs',
  isExpendable: true,
};
