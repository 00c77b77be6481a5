export const CUP_EXTENSION = 'glasscup';
export const HAND_IN_EXTENSION = 'glassentry';

export function isCupName(name: string): boolean {
  return name.toLowerCase().endsWith(`.${CUP_EXTENSION}`);
}

/** A cup, or a hand-in. */
export function isCupsFile(name: string): boolean {
  return isCupName(name) || name.toLowerCase().endsWith(`.${HAND_IN_EXTENSION}`);
}
