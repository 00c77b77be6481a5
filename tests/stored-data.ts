// One launch of the app's storage, on a disk in memory.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { storedName } from '../main/storage/run-files';
import { openStorage } from '../main/storage/storage';
import { MemoryDisk } from './memory-disk';
import { SAMPLE_BOARD, sampleRun } from './sample-run';

export const FORMAT_1 = join(import.meta.dirname, 'fixtures/format-1');

export const pathOf = (run) => `runs/${storedName(run)}`;
export const setAside = (disk) => disk.list('damaged').map((name) => disk.read(`damaged/${name}`));
export const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/** Kills the launch before it, if there was one. */
export function launch(disk: MemoryDisk) {
  disk.kill();
  const reports = [];
  const storage = openStorage({ disk: disk.mount(), report: (report) => reports.push(report) });
  return {
    ...storage,
    ...storage.requests,
    reports,
    notices: () => reports.flatMap(({ text }) => text ?? []),
    scores: async (query?) =>
      (await storage.requests.readBoard(SAMPLE_BOARD, query)).runs.map((run) => run.result.score),
    async close() {
      await storage.ready();
      await storage.files.whenRepaired();
      return storage.flush();
    },
  };
}

export async function diskWithRuns(count: number) {
  const disk = new MemoryDisk();
  const app = launch(disk);
  for (let number = 1; number <= count; number++) await app.saveRun(sampleRun(number));
  await app.close();
  return disk;
}

export function format1Disk() {
  const disk = new MemoryDisk();
  const files = readdirSync(FORMAT_1, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(FORMAT_1, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  // As the app writes them: each copy after its file.
  const isCopy = (name) => Number(name.startsWith('copies/'));
  for (const name of files.sort((a, b) => isCopy(a) - isCopy(b)))
    disk.put(name, readFileSync(join(FORMAT_1, name), 'utf8'));
  return disk;
}

/** Changes a stored file's fields, and leaves any checksum as it was. */
export function edit(disk: MemoryDisk, name: string, change: (data) => void) {
  const data = JSON.parse(disk.read(name));
  change(data);
  disk.put(name, JSON.stringify(data));
  return disk.read(name);
}
