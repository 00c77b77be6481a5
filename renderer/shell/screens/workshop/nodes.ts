// Content as a tree that knows its knobs, and what the mode's own content has in each place.
import { holdsRecords } from '#engine/content-checking';
import type { Knob } from '#engine/knobs';
import { partsOf } from '#engine/knobs';
import type { Path } from '#games/workshop';
import { partOf } from './edits';
import { labelOf } from './knob-words';

export interface KnobNode {
  knob: Knob;
  value: unknown;
  /** Undefined for a part that the player added. */
  standard: unknown;
  path: Path;
  /** See `Sentences`. A row has its table's. */
  address: string;
  label: string;
  parent: KnobNode | null;
  /** The whole content, in which references find their lists. */
  content: unknown;
}

export function rootOf(knob: Knob, content: unknown, standard: unknown): KnobNode {
  return {
    knob,
    value: content,
    standard,
    path: [],
    address: '',
    label: knob.label,
    parent: null,
    content,
  };
}

export function isRecordList({ knob }: KnobNode): boolean {
  return knob.kind === 'table' && holdsRecords(knob);
}

export function isRecord({ parent }: KnobNode): boolean {
  return parent !== null && isRecordList(parent);
}

/** The address of a part that a group has, or could have. */
export function addressIn({ knob, value, address }: KnobNode, key: string): string {
  const kind = knob.kind === 'either' ? String(partOf(value, 'kind')) : '';
  return [address, kind, key].filter(Boolean).join('.');
}

/** A record is known by its id, so that removing one does not make all after it look changed. */
function standardIn(node: KnobNode, key: string | number): unknown {
  const { knob, value, standard } = node;
  if (knob.kind === 'either' && partOf(value, 'kind') !== partOf(standard, 'kind'))
    return undefined;
  if (!isRecordList(node)) return partOf(standard, key);
  const id = partOf(partOf(value, key), 'id');
  return (standard as unknown[] | undefined)?.find((row) => partOf(row, 'id') === id);
}

export function childrenOf(node: KnobNode): KnobNode[] {
  const { content } = node;
  return partsOf(node.knob, node.value).map((part) => ({
    knob: part.knob,
    value: part.value,
    standard: standardIn(node, part.key),
    path: [...node.path, part.key],
    address: typeof part.key === 'number' ? node.address : addressIn(node, part.key),
    label: labelOf(part, content),
    parent: node,
    content,
  }));
}

/** Ids are never shown, and what is drawn belongs to the level editors. */
export function shownIn(node: KnobNode): KnobNode[] {
  return childrenOf(node).filter(({ knob }) => knob.kind !== 'id' && knob.kind !== 'drawn');
}

export function allUnder(node: KnobNode): KnobNode[] {
  return shownIn(node).flatMap((child) => [child, ...allUnder(child)]);
}

/** As far along the path as the content still goes. */
export function nodeAt(node: KnobNode, [key, ...rest]: Path): KnobNode {
  const child = childrenOf(node).find(({ path }) => path.at(-1) === key);
  return child ? nodeAt(child, rest) : node;
}

/** From the outermost part down to this one. */
export function trailOf(node: KnobNode): KnobNode[] {
  return node.parent ? [...trailOf(node.parent), node] : [];
}

/** The contents, each of its sections and each record have a page. All else is on one of those. */
export function pageOf(node: KnobNode): KnobNode {
  return trailOf(node).findLast((each) => each.path.length === 1 || isRecord(each)) ?? node;
}

/** Such as "Enemies › Gunner › Gun". */
export function whereIs({ parent }: KnobNode): string {
  return (parent ? trailOf(parent) : []).map(({ label }) => label).join(' › ');
}

export function keyOf(path: Path): string {
  return path.join('/');
}
