// How content differs from its mode's own, as a list in which each entry can be undone by itself.
import type { Path } from '#games/workshop';
import { countChanges, partOf } from './edits';
import { isSetting, labelOf, nameOfValue, shapeOf, spell } from './knob-words';
import type { KnobNode } from './nodes';
import { childrenOf, isRecordList, trailOf, whereIs } from './nodes';

interface Change {
  /** What has changed or, if that is gone, what held it. */
  path: Path;
  where: string;
  label: string;
  /** Both are given for a value. Otherwise `after` says what happened. */
  before?: string;
  after: string;
  undo: { path: Path; value: unknown };
}

export function changesIn(node: KnobNode): Change[] {
  const { knob, value, standard, path, label, content, parent } = node;
  if (value === standard) return [];
  const change = { path, where: whereIs(node), label, undo: { path, value: standard } };
  if (standard === undefined) {
    const rows = parent?.knob.kind === 'table' ? (parent.value as unknown[]) : null;
    const undo = rows
      ? { path: path.slice(0, -1), value: rows.toSpliced(Number(path.at(-1)), 1) }
      : change.undo;
    const after = isSetting(knob) ? `Added: ${nameOfValue(knob, value, content)}` : 'Added';
    return [{ ...change, after, undo }];
  }
  if (isSetting(knob)) {
    const [before, after] = [standard, value].map((each) => nameOfValue(knob, each, content));
    return [{ ...change, before, after }];
  }
  if (knob.kind === 'either' && partOf(value, 'kind') !== partOf(standard, 'kind')) {
    const [before, after] = [standard, value].map((each) => spell(partOf(each, 'kind')));
    return [{ ...change, label: knob.label, before, after }];
  }
  const within = [...childrenOf(node).flatMap(changesIn), ...removalsFrom(node)];
  if (within.length > 0 || countChanges(value, standard) === 0) return within;
  return [{ ...change, after: knob.kind === 'table' ? 'In another order' : 'Redrawn' }];
}

function removalsFrom(node: KnobNode): Change[] {
  const { knob, value, standard, path, content } = node;
  const where = trailOf(node)
    .map(({ label }) => label)
    .join(' › ');
  const removal = { path, where, after: 'Removed' };
  if (knob.kind !== 'table') {
    return Object.entries(shapeOf(knob, value))
      .filter(([key]) => partOf(value, key) === undefined && partOf(standard, key) !== undefined)
      .map(([key, { label }]) => ({
        ...removal,
        label,
        undo: { path: [...path, key], value: partOf(standard, key) },
      }));
  }
  const [rows, standards] = [value as unknown[], standard as unknown[]];
  const isKept = (row: unknown, key: number): boolean =>
    isRecordList(node)
      ? rows.some((each) => partOf(each, 'id') === partOf(row, 'id'))
      : key < rows.length;
  return standards.flatMap((row, key) => {
    if (isKept(row, key)) return [];
    // Plain rows are known only by their number, so any that were removed before it come back too.
    const restored = isRecordList(node)
      ? rows.toSpliced(standards.slice(0, key).filter(isKept).length, 0, row)
      : [...rows, ...standards.slice(rows.length, key + 1)];
    const label = labelOf({ key, knob: knob.row, value: row }, content);
    return { ...removal, label, undo: { path, value: restored } };
  });
}
