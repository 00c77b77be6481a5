import type { RunFile } from '#formats/run';
import { RUN_EXTENSION } from '#formats/run';

/** Of a player's name only letters and digits are kept, which every file system takes as text. */
export function exportName({ game, name, date }: RunFile): string {
  const words = name.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const local = new Date(date);
  const day = [local.getFullYear(), local.getMonth() + 1, local.getDate()];
  const parts = [game, ...words, ...day.map((part) => String(part).padStart(2, '0'))];
  return `${parts.join('-')}.${RUN_EXTENSION}`;
}
