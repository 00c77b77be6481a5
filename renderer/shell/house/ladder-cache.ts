// The bots' runs, in the browser engine's own storage. Whatever is lost here is played again.
import type { RunFile } from '#formats/run';
import { readRunBytes, writeRunText } from '#formats/run-text';

/** About 25 KB each. Past this many, the older half goes. */
const MOST_RUNS = 1000;

export async function recallRun(id: string): Promise<RunFile | null> {
  try {
    const file = await (await (await folder()).getFileHandle(id)).getFile();
    return readRunBytes(await file.bytes());
  } catch {
    return null;
  }
}

export async function keepRun(run: RunFile): Promise<void> {
  try {
    const house = await folder();
    const writing = await (await house.getFileHandle(run.id, { create: true })).createWritable();
    await writing.write(writeRunText(run));
    await writing.close();
    await thinOut(house);
  } catch {
    // It lasts until the arcade closes.
  }
}

async function folder(): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle('house', { create: true });
}

async function thinOut(house: FileSystemDirectoryHandle): Promise<void> {
  const handles: FileSystemFileHandle[] = [];
  for await (const handle of house.values()) handles.push(handle as FileSystemFileHandle);
  if (handles.length <= MOST_RUNS) return;
  const files = await Promise.all(handles.map((handle) => handle.getFile()));
  files.sort((a, b) => b.lastModified - a.lastModified);
  for (const { name } of files.slice(MOST_RUNS / 2)) await house.removeEntry(name);
}
