import type { Birthday } from '#formats/settings';
import { ADAMS_BIRTHDAY } from '../content/birthday';

/** Whose birthday it is. Every banner, the marquee and the cake read it from here. */
export const BIRTHDAY: Birthday = { ...ADAMS_BIRTHDAY };

export function celebrate(birthday: Birthday): void {
  Object.assign(BIRTHDAY, birthday);
}
