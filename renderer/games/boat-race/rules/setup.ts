import * as z from 'zod';
import { recordId } from '#engine/content-checking';
import { playersSchema } from '#engine/rules';

export const DIFFICULTY_IDS = ['easy', 'normal', 'hard'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

export const setupSchema = z.strictObject({
  twist: recordId.optional(),
  /** A regatta draws its own courses. */
  course: recordId,
  difficulty: z.enum(DIFFICULTY_IDS),
  players: playersSchema({ boat: recordId, captain: recordId }),
});
export type Setup = z.infer<typeof setupSchema>;
