import type { Lesson } from '#stage/lesson';
import { background } from './background';
import { bossAndGravity } from './boss-and-gravity';
import { parallax } from './parallax';
import { shooting } from './shooting';

export const lessons: Record<string, Lesson> = {
  parallax,
  background,
  shooting,
  'boss-and-gravity': bossAndGravity,
};
