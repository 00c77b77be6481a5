import type { RunFile } from '#formats/run';
import { RUN_FORMAT, runFile } from '#formats/run';
import { isObject } from './repair';
import { NEWER } from './vault';

export function parseStoredRun(text: string): RunFile | typeof NEWER {
  const data: unknown = JSON.parse(text);
  const isNewer = isObject(data) && typeof data.format === 'number' && data.format > RUN_FORMAT;
  return isNewer ? NEWER : runFile.parse(data);
}
