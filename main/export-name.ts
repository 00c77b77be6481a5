import type { RunFile } from '#formats/run';
import { RUN_EXTENSION } from '#formats/run';

/** Of a player's name only letters and digits are kept, which every file system takes as text. */
function wordsOf(name: string): string[] {
  return name.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
}

export function textExportName(name: string, extension: string): string {
  return `${wordsOf(name).join('-') || 'untitled'}.${extension}`;
}

/** A level or a variant may have been named, or renamed, since it was played. */
export function retitled(run: RunFile, name: string): RunFile {
  if (run.format !== 1 && run.level) return { ...run, level: { ...run.level, name } };
  return run.marks.includes('workshop') ? { ...run, variant: name } : run;
}

export function exportName(run: RunFile): string {
  const { game, name, date, variant } = run;
  const title = (run.format === 1 ? undefined : run.level?.name) ?? variant ?? '';
  const local = new Date(date);
  const day = [local.getFullYear(), local.getMonth() + 1, local.getDate()];
  const parts = [
    game,
    ...wordsOf(title),
    ...wordsOf(name),
    ...day.map((part) => String(part).padStart(2, '0')),
  ];
  return `${parts.join('-')}.${RUN_EXTENSION}`;
}
