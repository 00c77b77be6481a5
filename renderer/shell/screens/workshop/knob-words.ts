// Which parts of a game's content the workshop lists, and what it calls them.
import type { Knob, Part } from '#engine/knobs';
import { partsOf, recordsAt } from '#engine/knobs';
import { partOf } from './edits';

export function isSetting({ kind }: Knob): boolean {
  return ['number', 'toggle', 'oneOf', 'reference'].includes(kind);
}

/** Leaves out what has no control, and a group that would unfold to nothing. */
export function shownParts(knob: Knob, value: unknown): Part[] {
  return partsOf(knob, value).filter(hasControls);
}

/** A table always has the buttons that add and remove its rows. */
function hasControls({ knob, value }: Part): boolean {
  return isSetting(knob) || knob.kind === 'table' || partsOf(knob, value).some(hasControls);
}

export function optionsOf(knob: Knob, content: unknown): { value: unknown; name: string }[] {
  if (knob.kind === 'oneOf') return knob.values.map((value) => ({ value, name: spell(value) }));
  if (knob.kind !== 'reference') return [];
  return recordsAt(content, knob.list).map(({ id, name }) => ({ value: id, name }));
}

export function nameOfValue(knob: Knob, value: unknown, content: unknown): string {
  return optionsOf(knob, content).find((option) => option.value === value)?.name ?? spell(value);
}

/** A row without a name is told from its neighbours by the first thing that it picks. */
export function labelOf({ key, knob, value }: Part, content: unknown): string {
  const isRow = typeof key === 'number';
  const name = knob.kind === 'group' ? partOf(value, 'name') : undefined;
  if (isRow && typeof name === 'string') return name;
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
