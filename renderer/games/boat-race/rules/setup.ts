import * as z from 'zod';
import { playersSchema } from '#engine/rules';

export const COURSE_IDS = ['harbor', 'porcupines', 'ironbound', 'egg-rock', 'turtle'] as const;
export const DIFFICULTY_IDS = ['easy', 'normal', 'hard'] as const;
export const BOAT_IDS = ['starfish', 'friendship', 'margaret-todd'] as const;
export const CAPTAIN_IDS = ['adam', 'marisol', 'ezra', 'biscuit'] as const;

export type CourseId = (typeof COURSE_IDS)[number];
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];
export type BoatId = (typeof BOAT_IDS)[number];
export type CaptainId = (typeof CAPTAIN_IDS)[number];

export const BOAT_NAMES: Record<BoatId, string> = {
  starfish: 'Starfish Enterprise',
  friendship: 'Friendship V',
  'margaret-todd': 'Margaret Todd',
};

export const CAPTAIN_NAMES: Record<CaptainId, string> = {
  adam: 'Adam',
  marisol: 'Marisol',
  ezra: 'Ezra',
  biscuit: 'Biscuit',
};

export const setupSchema = z.strictObject({
  course: z.enum(COURSE_IDS),
  difficulty: z.enum(DIFFICULTY_IDS),
  players: playersSchema({ boat: z.enum(BOAT_IDS), captain: z.enum(CAPTAIN_IDS) }),
});
export type Setup = z.infer<typeof setupSchema>;
