// Runs recorded under each released format's rules, with a trace of each. None is ever made again.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRunBytes } from '#formats/run-text';
import { asGuest, openRun, verifyRun } from '#runs/checking';
import type { Probe } from './trace';
import { traceOf } from './trace';

const folderOf = (format: number, game: string) =>
  join(import.meta.dirname, `format-${format}`, game);

export function pinnedRun(format: number, game: string, name: string) {
  const path = join(folderOf(format, game), name);
  return {
    file: readRunBytes(readFileSync(`${path}.glassrun`)),
    trace: readFileSync(`${path}.trace`, 'utf8'),
  };
}

export function testPinnedRuns(format: number, game: string, probe: Probe) {
  const names = readdirSync(folderOf(format, game))
    .filter((name) => name.endsWith('.glassrun'))
    .map((name) => name.replace('.glassrun', ''));
  describe(`${game} in format ${format}`, () => {
    test.each(names)('%s follows its trace, and keeps its id and board', (name) => {
      const { file, trace } = pinnedRun(format, game, name);
      const run = openRun(file);
      expect(traceOf(run, probe)).toBe(trace);
      const { id, board, daily } = file;
      expect(asGuest(run, verifyRun(run))).toMatchObject({ id, board, daily });
    });
  });
}
