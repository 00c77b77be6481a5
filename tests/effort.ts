/** How much of a long check to run: all of it under `npm run test:long`, a taste otherwise. */
export function effort(brief: number, full: number) {
  return process.env.GLASS_LONG ? full : brief;
}

export function seeds(brief: number, full: number) {
  return Array.from({ length: effort(brief, full) }, (_, index) => index + 1);
}
