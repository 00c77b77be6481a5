import type { Formation } from '../rules/content';
import { formation } from './drafting';

// prettier-ignore
export const BONUS_FORMATIONS: Formation[] = [
  formation('purse', 'The purse', 'snake', `
    .ooo.ooo.
    ooooooooo
    .ooooooo.
    ..ooooo..
    ...ooo...`),
  formation('rings', 'Gold rings', 'zip', `
    .ooo.ooo.
    o...o...o
    o.o.o.o.o
    o...o...o
    .ooo.ooo.`),
  formation('ladder', 'The ladder', 'wave', `
    o.o.o.o.o
    ooooooooo
    o.o.o.o.o
    ooooooooo`),
];
