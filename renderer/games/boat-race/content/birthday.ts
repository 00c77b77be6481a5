import type { Birthday } from '#formats/settings';

/** The race began as his present. It is no part of a run, so a family can put in their own. */
export const ADAMS_BIRTHDAY: Birthday = { name: 'Captain Adam', candles: 6 };

/** Keeps a name that is written from right to left from turning the words around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function taglineFor(name: string): string {
  return `${isolated(name)}’s birthday race round the real Frenchman Bay`;
}
