/** As it is stored: on one line, with no spaces round it. */
export function tidyName(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
