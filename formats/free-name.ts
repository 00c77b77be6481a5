/** The wanted name, or else the first of "Name 2", "Name 3" and so on that is not taken. */
export function freeName(
  wanted: string,
  maxLength: number,
  isTaken: (name: string) => boolean,
): string {
  let name = wanted;
  for (let copy = 2; isTaken(name); copy++) name = `${wanted.slice(0, maxLength - 4)} ${copy}`;
  return name;
}
