// The runs folder. A file's name holds its date, game and id, so that finding a run needs only the
// list of names.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { unpackTape } from '#engine/tape-packing';
import type { RunFile } from '#formats/run';
import { RUN_EXTENSION, RUN_FORMAT, runFile } from '#formats/run';
import { runIdOf } from '#runs/run-id';
import { checksumOf } from './checksum';
import type { Parsed, Reader } from './reading';

export const RUNS_FOLDER = 'runs';
const OWN_NAME = new RegExp(`^\\d{8}T\\d{9}Z_[a-z0-9-]+_([0-9a-f]{16})\\.${RUN_EXTENSION}$`);

export function storedName({ date, game, id }: RunFile): string {
  const moment = new Date(date).toISOString().replace(/[-:.]/g, '');
  return `${moment}_${game}_${id}.${RUN_EXTENSION}`;
}

/** Undefined for a name that the arcade did not give. */
export function idInName(name: string): string | undefined {
  return OWN_NAME.exec(name)?.[1];
}

/** A hidden file, such as the `._name` that a Mac leaves beside each file, is another program's. */
export function isRunName(name: string): boolean {
  return !name.startsWith('.') && name.toLowerCase().endsWith(`.${RUN_EXTENSION}`);
}

/** Compiled on first use, since most launches read no run and a rebuild reads thousands. */
let compiledRunFile: typeof runFile | undefined;

/** `lastChecksum` is what the index noted of a file that holds no checksum itself. */
export function runReader(lastChecksum?: string): Required<Reader<RunFile>> {
  return {
    format: RUN_FORMAT,
    loss: 'and has been set aside',
    parse: (data) => (compiledRunFile ??= z.compile(runFile)).parse(data),
    prefersCopy(file, copy) {
      // Renaming is the one change that a stored run undergoes, and it reaches the file first.
      if (isDeepStrictEqual({ ...file.value, name: '' }, { ...copy.value, name: '' })) return false;
      const signs = [
        ({ checksum }: Parsed<RunFile>) => checksum === 'right',
        ({ value }: Parsed<RunFile>) => matchesId(value),
        ({ value }: Parsed<RunFile>) => ranksByItsScore(value),
        ({ text }: Parsed<RunFile>) => checksumOf(text) === lastChecksum,
      ];
      const telling = signs.find((sign) => sign(file) !== sign(copy));
      // The copy is written second, so a file that is the later of the two was changed since.
      return telling ? telling(copy) : file.checksum !== 'right' && file.modified > copy.modified;
    },
  };
}

/** An id is a hash of the start and the inputs, so it serves as a checksum of those. */
export function matchesId(run: RunFile): boolean {
  const { players } = run.setup;
  if (!Array.isArray(players)) return false;
  try {
    return runIdOf(run, unpackTape(run.inputs, players.length, run.result.ticks)) === run.id;
  } catch {
    return false;
  }
}

/** Each game of format 1 begins its rank with its score or, where less is better, the negative. */
function ranksByItsScore({ result: { rank, score } }: RunFile): boolean {
  return rank === null || Math.abs(rank[0]) === score;
}

/** An import says nothing of who here played a run, so the damaged file is still the best witness. */
export function withOwnersOf(damaged: RunFile, good: RunFile): RunFile {
  const { name, origin } = damaged;
  return good.format === 1 || damaged.format === 1
    ? { ...good, name, origin }
    : { ...good, name, origin, seats: damaged.seats };
}

/** The parts of a run that playing it again proves. Two true runs of one id agree on them all. */
export function provenPart(run: RunFile): object {
  const { game, seed, revision, setup, inputs, checkpoints } = run;
  const { score, ticks, over, rank } = run.result;
  const start = run.format === 1 ? run.tuning : [run.attempt, run.content];
  // Through JSON, as a stored run has been, which turns -0 into 0.
  const proven = {
    game,
    seed,
    revision,
    setup,
    inputs,
    checkpoints,
    start,
    score,
    ticks,
    over,
    rank,
  };
  return JSON.parse(JSON.stringify(proven)) as object;
}
