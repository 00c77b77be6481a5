import type { Lesson } from '#stage/lesson';
import { background } from './background';
import { bossAndGravity } from './boss-and-gravity';
import { mods } from './mods';
import { parallax } from './parallax';
import { pursuit } from './pursuit';
import { shooting } from './shooting';

export const lessons: Record<string, Lesson> = {
  parallax,
  background,
  shooting,
  'boss-and-gravity': bossAndGravity,
  pursuit,
  mods,
};
