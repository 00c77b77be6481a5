// QuickJS reads JSON slowly, and a world is mostly long lists of like things. Those go as numbers.

/** `parts` is like `x y $kind !isLit`: each thing's numbers. `$` is a place in `words`, and `!` 0 or 1. */
type PackedList = [name: string, count: number, parts: string];

export interface PackedWorld {
  /** All that is not such a list. */
  rest: Record<string, unknown>;
  lists: PackedList[];
  words: string[];
}

type Thing = Record<string, number | string | boolean | undefined>;

const SIGNS: Partial<Record<string, string>> = { string: '$', boolean: '!' };

function isListOfThings(value: unknown): value is Thing[] {
  return Array.isArray(value) && typeof value[0] === 'object';
}

export function packWorld(world: object): { packed: PackedWorld; numbers: Float64Array } {
  const packed: PackedWorld = { rest: {}, lists: [], words: [] };
  const numbers: number[] = [];
  const placeOf = (word: string): number => {
    const place = packed.words.indexOf(word);
    return place < 0 ? packed.words.push(word) - 1 : place;
  };
  for (const [name, value] of Object.entries(world) as [string, unknown][]) {
    if (!isListOfThings(value)) {
      packed.rest[name] = value;
      continue;
    }
    const names = Object.keys(value[0]).filter((part) => value[0][part] !== undefined);
    const parts = names.map((part) => (SIGNS[typeof value[0][part]] ?? '') + part);
    packed.lists.push([name, value.length, parts.join(' ')]);
    for (const thing of value) {
      for (const part of names) {
        const held = thing[part];
        numbers.push(typeof held === 'string' ? placeOf(held) : Number(held));
      }
    }
  }
  return { packed, numbers: new Float64Array(numbers) };
}
