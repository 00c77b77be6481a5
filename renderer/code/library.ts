import common from './guest/common.guest.js?raw';

/** What one kind of code is given, and what it must give. */
export interface Library {
  /**
   * A script whose value is a function of `settings`. That adds the library's globals, and returns
   * a driver: a function of the player's functions and of one call's argument.
   */
  script: string;
  settings: unknown;
  /** The functions that the player may write. */
  entries: readonly string[];
}

/** A script whose value takes `print` and a seed, adds every global, and gives the driver. */
export function startScript({ script, settings }: Library): string {
  const valueOf = (text: string): string => text.trimEnd().replace(/;$/, '');
  return `(print, seed) => {
    (${valueOf(common)})(print, seed);
    return (${valueOf(script)})(${JSON.stringify(settings)});
  }`;
}

/** An expression for the player's functions, by name, with null for any that is not there. */
export function entriesExpression({ entries }: Library): string {
  const found = entries.map((name) => `${name}: typeof ${name} === 'function' ? ${name} : null`);
  return `({ ${found.join(', ')} })`;
}
