// What the data folder would not take, told to the player and written somewhere else.
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { nodeDisk } from './node-disk';
import type { Unsaved } from './storage';

const INSTRUCTIONS = `Glass Arcade could not save these files in its data folder.

To put them back, close the arcade and copy everything here into that folder, which Settings can
open. Merge folders of the same name; do not replace them. Or drop this folder on the arcade to
bring in its runs.
`;

/** Such as "2 runs, 1 unfinished game and your settings". */
export function describeUnsaved({ files }: Unsaved): string {
  const count = (start: string): number =>
    files.filter(({ name }) => name.startsWith(start)).length;
  const counted = (start: string, one: string, many: string): string[] =>
    count(start) === 0 ? [] : [`${count(start)} ${count(start) === 1 ? one : many}`];
  return new Intl.ListFormat('en-GB').format([
    ...counted('runs/', 'run', 'runs'),
    ...counted('unfinished/', 'unfinished game', 'unfinished games'),
    ...counted('made/', 'thing that you made', 'things that you made'),
    ...['players', 'progress', 'settings'].filter(count).map((name) => `your ${name}`),
  ]);
}

/** Into a new folder, so that nothing in `parent` is overwritten. Gives that folder's path. */
export async function rescue({ files }: Unsaved, parent: string): Promise<string> {
  const folder = await mkdtemp(join(parent, 'Glass Arcade rescue '));
  const disk = nodeDisk(folder);
  for (const { name, text } of files) await disk.write(name, text);
  await disk.write('READ ME.txt', INSTRUCTIONS);
  return folder;
}
