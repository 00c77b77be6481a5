// Runs recorded under each released format's rules, with a trace of each. None is ever made again.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRunBytes } from '#formats/run-text';
import { asGuest, openRun, verifyRun } from '#runs/checking';
import { playsItsLevel } from '#runs/levels';
import type { Probe } from './trace';
import { traceOf, tracer } from './trace';

export const folderOf = (format: number, game: string) =>
  join(import.meta.dirname, `format-${format}`, game);

export function pinnedRun(format: number, game: string, name: string) {
  const path = join(folderOf(format, game), name);
  return {
    file: readRunBytes(readFileSync(`${path}.glassrun`)),
    trace: readFileSync(`${path}.trace`, 'utf8'),
  };
}

export function pinnedNames(format: number, game: string) {
  return readdirSync(folderOf(format, game))
    .filter((name) => name.endsWith('.glassrun'))
    .map((name) => name.replace('.glassrun', ''));
}

export function testPinnedRuns(format: number, game: string, probe: Probe) {
  describe(`${game} in format ${format}`, () => {
    test.each(pinnedNames(format, game))(
      '%s follows its trace, and keeps its id and board',
      async (name) => {
        const { file, trace } = pinnedRun(format, game, name);
        const run = openRun(file);
        const traced = tracer(run, probe);
        let last;
        try {
          last = verifyRun(run, traced);
        } catch (refusal) {
          // The trace says where it strayed, and in what.
          expect(traceOf(run, probe)).toBe(trace);
          throw refusal;
        }
        expect(traced.textAt(last)).toBe(trace);
        const { id, board, daily, marks, result } = file;
        const guest = asGuest(run, last, await playsItsLevel(run.game, run.plan));
        expect(guest).toMatchObject({ id, board, daily, marks, result });
      },
    );
  });
}
