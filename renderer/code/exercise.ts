import * as z from 'zod';
import script from './guest/exercise.guest.js?raw';
import type { Sandbox } from './sandbox';

const ANSWERS = z.array(z.unknown());

export function loadExercise(sandbox: Sandbox, name: string, code: string): void {
  sandbox.load({ script, settings: { name }, entries: [name] }, code, 1);
}

/** Each question is the arguments of one call. */
export function askExercise(sandbox: Sandbox, questions: readonly unknown[][]): unknown[] {
  return sandbox.call(questions, ANSWERS);
}
