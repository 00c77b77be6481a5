// A backup is gzipped text: a heading, and then a line for each file of a data folder, with its
// path, a tab and its JSON. So a backup of any format opens as that format's folder does.
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import { BACKUP_FORMAT } from '#formats/backup';
import { CREATION_FORMAT, creationKind } from '#formats/creations';
import { MAX_BACKUP_BYTES, MAX_BACKUP_FILES, MAX_BACKUP_MEGABYTES } from '#formats/limits';
import { ROSTER } from '#formats/players';
import { PROGRESS } from '#formats/progress';
import { Refusal } from '#formats/refusal';
import { RUN_EXTENSION } from '#formats/run';
import { SETTINGS } from '#formats/settings';
import { codeOf } from '../storage/disk';
import { RUNS_FOLDER, storedName } from '../storage/run-files';
import type { Storage } from '../storage/storage';

const HEADING = 'Glass Arcade backup, format ';
const GZIP_MARK = Buffer.from([0x1f, 0x8b]);
const LIMITS = `${MAX_BACKUP_MEGABYTES} MB and ${MAX_BACKUP_FILES.toLocaleString('en')} files`;
const TOO_LARGE = `A backup holds at most ${LIMITS}. Move a larger arcade as its data folder.`;
const NOT_A_BACKUP = 'The file is not a Glass Arcade backup.';
const DAMAGED = 'The backup is damaged. Make a new one, or use another copy.';

/** An earlier backup at that path stays until this one is whole. */
export async function writeBackup(storage: Storage, path: string): Promise<void> {
  const staged = `${path}.part`;
  try {
    await pipeline(linesOf(storage), createGzip(), createWriteStream(staged, { flush: true }));
    await rename(staged, path);
  } catch (error) {
    await rm(staged, { force: true });
    throw error;
  }
}

async function* linesOf(storage: Storage): AsyncGenerator<string> {
  const heading = `${HEADING}${BACKUP_FORMAT}\n`;
  yield heading;
  let [bytes, files] = [heading.length, 0];
  for await (const [path, data] of filesOf(storage)) {
    const line = `${path}\t${JSON.stringify(data)}\n`;
    refuseOversizedBackup((bytes += Buffer.byteLength(line)), ++files);
    yield line;
  }
}

/** From memory where the disk is behind, so that a backup also rescues what could not be saved. */
async function* filesOf(storage: Storage): AsyncGenerator<[string, object]> {
  const { settings, progress, roster, unfinished } = storage.opening();
  yield ['settings.json', { format: SETTINGS.format, ...settings }];
  yield ['progress.json', { format: PROGRESS.format, ...progress }];
  yield ['players.json', { format: ROSTER.format, ...roster }];
  for (const kind of creationKind.options) {
    for (const creation of await storage.requests.listCreations(kind))
      yield [`made/${kind}/${creation.id}.json`, { format: CREATION_FORMAT, ...creation }];
  }
  for (const { attempt } of unfinished.map(({ run }) => run)) {
    const stored = await storage.requests.readUnfinished(attempt);
    if (stored)
      yield [`unfinished/${attempt}.${RUN_EXTENSION}`, { ...stored.run, started: stored.started }];
  }
  for (const { id } of await storage.runs.summaries()) {
    const run = storage.runs.read(id);
    if (run) yield [`${RUNS_FOLDER}/${storedName(run)}`, run];
  }
}

/** Call it with a file's size before reading the file. */
export function refuseOversizedBackup(bytes: number, files = 0): void {
  if (bytes > MAX_BACKUP_BYTES || files > MAX_BACKUP_FILES) throw new Refusal(TOO_LARGE);
}

/** Each file's bytes, by its path. The paths are only ever keys: nothing is written to them. */
export async function readBackup(packed: Uint8Array): Promise<Map<string, Buffer>> {
  const text = await unpack(packed);
  let at = text.indexOf('\n') + 1;
  const heading = text.toString('utf8', 0, Math.min(at, 100));
  if (!heading.startsWith(HEADING)) throw new Refusal(NOT_A_BACKUP);
  const format = Number(heading.slice(HEADING.length));
  if (format > BACKUP_FORMAT)
    throw new Refusal(`The backup is in format ${format}, which needs a newer Glass Arcade.`);
  const files = new Map<string, Buffer>();
  for (let count = 1; at < text.length; count++) {
    refuseOversizedBackup(text.length, count);
    const [tab, end] = [text.indexOf('\t', at), text.indexOf('\n', at)];
    if (tab < 0 || end < tab || tab - at > 200) throw new Refusal(DAMAGED);
    files.set(text.toString('utf8', at, tab), text.subarray(tab + 1, end));
    at = end + 1;
  }
  return files;
}

/** Gzip ends in a checksum, so damage anywhere is found here. */
async function unpack(packed: Uint8Array): Promise<Buffer> {
  if (packed.length === 0) throw new Refusal('The file is empty.');
  if (!GZIP_MARK.equals(packed.subarray(0, GZIP_MARK.length))) throw new Refusal(NOT_A_BACKUP);
  try {
    return await promisify(gunzip)(packed, {
      maxOutputLength: MAX_BACKUP_BYTES,
      chunkSize: 1 << 20,
    });
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw new Refusal(TOO_LARGE);
    throw new Refusal(
      codeOf(error) === 'Z_BUF_ERROR' ? 'The backup is cut short. Copy it again.' : DAMAGED,
    );
  }
}
