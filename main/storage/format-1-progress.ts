// Version 1 may still be opened on this folder. It then keeps to `progress.format-1.json`, which is
// read at every launch, so that what is earned or made there is here too.
import { createHash } from 'node:crypto';
import type { Creation } from '#formats/creations';
import type { Progress } from '#formats/progress';
import { PROGRESS, withEarlierProgress } from '#formats/progress';
import { format1Variant } from '#formats/variant';
import type { JsonStore } from './json-store';
import { fileForFormat, readerOf } from './json-store';
import type { MirroredFiles } from './mirrored-files';
import type { Fields } from './reading';

/** Adds that file's progress to the store's, and gives its variants. */
export function inheritFormat1(files: MirroredFiles, progress: JsonStore<Progress>): Creation[] {
  const reading = files.read(fileForFormat(PROGRESS.name, 1), readerOf(PROGRESS));
  const kept = reading.state === 'parsed' ? reading.value : null;
  if (kept) progress.value = withEarlierProgress(progress.value, kept.value);
  return [progress.earlier, kept?.stored].flatMap((fields) => (fields ? variantsIn(fields) : []));
}

function variantsIn({ variants }: Fields): Creation[] {
  if (!Array.isArray(variants)) return [];
  return variants.flatMap((variant, place): Creation[] => {
    const { data: body } = format1Variant.safeParse(variant);
    if (body === undefined) return [];
    const id = createHash('sha256').update(JSON.stringify(body)).digest('hex').slice(0, 16);
    // Format 1 kept their order, but no dates.
    return [{ kind: 'variant', id, date: new Date(place).toISOString(), body }];
  });
}
