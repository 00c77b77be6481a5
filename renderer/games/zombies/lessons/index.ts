import type { Lesson } from '#stage/lesson';
import { grid } from './grid';
import { night } from './night';
import { pursuit } from './pursuit';
import { torch } from './torch';

export const lessons: Record<string, Lesson> = { pursuit, grid, torch, night };
