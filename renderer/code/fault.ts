import { MAX_CODE_LETTERS, MAX_LOG_LINES, MEMORY_MEGABYTES } from './limits';

/** What is wrong with a player's code, in a beginner's words. Lines count from 1. */
export interface Fault {
  text: string;
  line: number | null;
}

export class CodeFault extends Error implements Fault {
  constructor(
    readonly text: string,
    readonly line: number | null = null,
  ) {
    super(line === null ? text : `Line ${line}: ${text}`);
  }
}

/** As plain data, which can leave a worker. Any other error is ours, and is thrown on. */
export function faultOf(error: unknown): Fault {
  if (error instanceof CodeFault) return { text: error.text, line: error.line };
  throw error;
}

/** Why code was stopped from outside. */
export const STOPPED = {
  endless:
    'This ran for too long, so it was stopped. Look for a loop that never ends: something inside it must change what it tests.',
  memory: `This used up all ${MEMORY_MEGABYTES} MB of its memory, so it was stopped. Look for a list or a text that only ever grows.`,
  deep: 'A function kept calling itself, so it was stopped. Give it a case in which it returns without calling itself.',
  flood: `This logged over ${MAX_LOG_LINES} lines at once, so it was stopped. Move the log out of the loop.`,
  meddling: 'This changed something built in, which the arcade needs as it was.',
  long: `The code is over the limit of ${MAX_CODE_LETTERS.toLocaleString('en')} letters.`,
};
