import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunFile } from '#formats/run';
import { writeRunText } from '#formats/run-text';
import { openRun } from '#runs/checking';
import type { Probe } from './trace';
import { traceOf } from './trace';

/** Adds a run and its trace to the corpus of the format about to be released. It replaces nothing. */
export function pinRun(name: string, run: RunFile, probe: Probe) {
  const folder = join(import.meta.dirname, `format-${run.format}`, run.game);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.glassrun`), writeRunText(run), { flag: 'wx' });
  writeFileSync(join(folder, `${name}.trace`), traceOf(openRun(run), probe), { flag: 'wx' });
}
