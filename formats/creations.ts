// Things that players make. Storage knows their kinds and sizes; what a body means is its kind's affair.
import * as z from 'zod';
import { MAX_ANSWERS, MAX_CREATION_KILOBYTES, MAX_CREATIONS } from './limits';
import { runId, smallObject } from './run';

export const CREATION_FORMAT = 2;

export const creationKind = z.enum(['variant', 'level', 'code', 'cup']);
export type CreationKind = z.infer<typeof creationKind>;

export const CREATION_PLURALS: Record<CreationKind, string> = {
  variant: 'variants',
  level: 'levels',
  code: 'programs',
  cup: 'cups',
};

export function limitOf(kind: CreationKind): number {
  return MAX_CREATIONS + (kind === 'code' ? MAX_ANSWERS : 0);
}

export const creationSchema = z.object({
  kind: creationKind,
  id: runId,
  /** When it was first made. Lists are in this order. */
  date: z.iso.datetime({ offset: true }),
  body: smallObject(MAX_CREATION_KILOBYTES),
});
export type Creation = z.infer<typeof creationSchema>;
