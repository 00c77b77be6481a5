import type { VNode } from 'preact';
import { recordsAt } from '#engine/knobs';
import { PICTURE } from '#stage/view';
import { Art } from '../../ui/art';
import type { Desk } from './desk';
import { partOf, withValue } from './edits';
import type { KnobNode } from './nodes';
import { trailOf } from './nodes';

type Studio = Pick<Desk, 'bench' | 'guide'>;

/** A picture of a value at this address, if the game paints any there. */
export function portraitOf(
  { bench, guide }: Studio,
  address: string,
  value: unknown,
): VNode | undefined {
  const portrait = guide.portraits[address];
  if (!portrait || value === undefined) return undefined;
  const looks = portrait.by.map((part) => part.split('.').reduce(partOf, value));
  return (
    <Art
      game={bench.game}
      size={PICTURE}
      name={JSON.stringify([address, looks])}
      paint={(_, context) => portrait.paint(context, value as never, bench.draft.peek().content)}
    />
  );
}

/** The record that a choice names, or else the thing that it belongs to as it would look with it. */
export function pictureOfChoice(desk: Desk, node: KnobNode, choice: unknown): VNode | undefined {
  const { knob, content, path, address } = node;
  if (knob.kind === 'reference') {
    return portraitOf(
      desk,
      knob.list,
      recordsAt(content, knob.list).find(({ id }) => id === choice),
    );
  }
  const owner = trailOf(node).findLast(
    (each) => each.knob.kind === 'group' && desk.guide.portraits[each.address],
  );
  if (!owner) return undefined;
  const isSeen = desk.guide.portraits[owner.address]?.by.some((part) =>
    `${address}.`.startsWith(`${owner.address}.${part}.`),
  );
  const changed = withValue(owner.value, path.slice(owner.path.length), choice);
  return isSeen ? portraitOf(desk, owner.address, changed) : undefined;
}
