// What the workshop calls the parts of a game's content, and what it says of them.
import type { Knob, Part, Shape } from '#engine/knobs';
import { partsOf, recordsAt } from '#engine/knobs';
import type { Path, Sentences } from '#games/workshop';
import { partOf } from './edits';

/** What a colour knob offers. */
export const COLOURS: Record<string, string | undefined> = {
  '#ff4646': 'Red',
  '#ff9632': 'Orange',
  '#ffe15a': 'Yellow',
  '#beff3c': 'Lime',
  '#4fdc6e': 'Green',
  '#6effd2': 'Mint',
  '#54d8ff': 'Sky',
  '#5a78ff': 'Blue',
  '#b07cff': 'Violet',
  '#ff5ac8': 'Pink',
  '#b07a4a': 'Brown',
  '#8c94a8': 'Grey',
  '#ffffff': 'White',
};

const COMMON_SENTENCES: Record<string, string | undefined> = {
  name: 'What it is called on screen.',
  blurb: 'The line that describes it where it is picked. It changes nothing in play.',
};

export function isSetting({ kind }: Knob): boolean {
  return ['number', 'toggle', 'oneOf', 'reference', 'colour', 'words'].includes(kind);
}

/** The parts that a group may have, or an `either` of this value's kind. */
export function shapeOf(knob: Knob, value: unknown): Shape {
  if (knob.kind === 'either') return knob.options[partOf(value, 'kind') as string];
  return knob.kind === 'group' ? knob.knobs : {};
}

/** What a knob does. A row has no sentence, since its table's stands above it. */
export function sentenceOf(
  sentences: Sentences,
  { knob, address, path }: { knob: Knob; address: string; path: Path },
): string | undefined {
  const key = path.at(-1);
  if (typeof key !== 'string') return undefined;
  const holders = address.split('.').slice(0, -1);
  const endings =
    holders.length > 0 ? holders.map((_, from) => holders.slice(from).join('.')) : [''];
  const holder = endings.find((ending) => ending in sentences && key in sentences[ending]);
  return holder === undefined ? (knob.about ?? COMMON_SENTENCES[key]) : sentences[holder][key];
}

export function optionsOf(knob: Knob, content: unknown): { value: unknown; name: string }[] {
  if (knob.kind === 'oneOf') return knob.values.map((value) => ({ value, name: spell(value) }));
  if (knob.kind !== 'reference') return [];
  return recordsAt(content, knob.list).map(({ id, name }) => ({ value: id, name }));
}

export function nameOfValue(knob: Knob, value: unknown, content: unknown): string {
  if (knob.kind === 'words') return `“${String(value)}”`;
  if (knob.kind === 'colour') return COLOURS[String(value)] ?? 'Its own';
  return optionsOf(knob, content).find((option) => option.value === value)?.name ?? spell(value);
}

/** A row without a name is told from its neighbours by the first thing that it picks. */
export function labelOf({ key, knob, value }: Part, content: unknown): string {
  const isRow = typeof key === 'number';
  const name = knob.kind === 'group' ? partOf(value, 'name') : undefined;
  if (isRow && typeof name === 'string' && name.trim() !== '') return name;
  const label = isRow ? `${knob.label} ${key + 1}` : knob.label;
  if (knob.kind === 'either') return `${label}: ${spell(partOf(value, 'kind'))}`;
  if (!isRow || knob.kind !== 'group') return label;
  const pick = partsOf(knob, value).find((part) => ['oneOf', 'reference'].includes(part.knob.kind));
  return pick ? `${label}: ${nameOfValue(pick.knob, pick.value, content)}` : label;
}

/** `0.30000000000000004` reads as 0.3, and `rapidFire` as "Rapid fire". */
export function spell(value: unknown): string {
  if (typeof value === 'number')
    return value.toLocaleString('en-US', { maximumSignificantDigits: 6 });
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  const words = String(value).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words[0].toUpperCase() + words.slice(1).replaceAll('-', ' ');
}
