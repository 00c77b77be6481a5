import { canonicalJson, hashOf } from '#engine/hash';
import type { TapeData } from '#engine/tape';
import type { RunFile } from '#formats/run';

/** A run is its attempt, its start and its inputs. Its name and date are no part of it. */
export function runIdOf(file: RunFile, tape: TapeData): string {
  const { game, setup, seed, revision } = file;
  const start =
    file.format === 1
      ? { tuning: file.tuning, setup, seed, revision }
      : { attempt: file.attempt, content: file.content, setup, seed, revision };
  return hashOf(game, canonicalJson(start), tape.values);
}
