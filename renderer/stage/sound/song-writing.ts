// Shorthands for a track's `notes`.

/** Plays a figure over each chord. Its digits pick that chord's notes, counting from 0. */
export function over(chords: readonly (readonly string[])[], figure: string): string {
  return chords.map((chord) => figure.replace(/\d/g, (digit) => chord[Number(digit)])).join(' ');
}

/** Writes a melody briefly: `E5:4` is that note held for four steps, and `.:4` a rest. */
export function melody(...phrases: string[]): string {
  return phrases.join(' ').replace(/:(\d+)/g, (_, steps: string) => ' -'.repeat(Number(steps) - 1));
}

/** Gives each word of `notes` this many steps. */
export function slowed(notes: string, steps: number): string {
  return notes
    .split(/[\s|]+/)
    .filter((word) => word !== '')
    .map((word) => word + (word === '.' ? ' .' : ' -').repeat(steps - 1))
    .join(' ');
}
