/** -1, 0 or 1, out of two opposed keys among those that a lesson's reader holds. */
export function keyTilt(keys: ReadonlySet<string>, negative: string, positive: string): number {
  return Number(keys.has(positive)) - Number(keys.has(negative));
}
