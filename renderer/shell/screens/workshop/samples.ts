// What a part holds when it is first added: one that the game already has there, if it has any.
import type { Knob, Shape } from '#engine/knobs';
import { recordsAt } from '#engine/knobs';
import type { Game } from '#games/game';
import { memoise } from '#stage/sprite';
import { partOf } from './edits';
import { allUnder, rootOf } from './nodes';

const partsIn = memoise(({ rules }: Game) =>
  Object.values(rules.modes).flatMap(({ content }) =>
    allUnder(rootOf(rules.content, content, content)),
  ),
);

/** With a `kind`, it is that kind of an `either`. */
export function sampleOf(
  game: Game,
  knob: Knob,
  address: string,
  content: unknown,
  kind?: string,
): unknown {
  const known = partsIn(game).find(
    (part) =>
      part.address === address &&
      part.knob.kind === knob.kind &&
      (kind === undefined || partOf(part.value, 'kind') === kind),
  );
  return known && knob.kind !== 'toggle' ? known.value : blankOf(knob, content, kind);
}

function blankOf(knob: Knob, content: unknown, kind?: string): unknown {
  const filled = (shape: Shape): object =>
    Object.fromEntries(
      Object.entries(shape)
        .filter(([, part]) => !part.isOptional)
        .map(([key, part]) => [key, blankOf(part, content)]),
    );
  switch (knob.kind) {
    case 'number': {
      const middle = knob.min + Math.round((knob.max - knob.min) / knob.step / 3) * knob.step;
      return Number(middle.toPrecision(6));
    }
    case 'toggle':
      return true;
    case 'oneOf':
      return knob.values[0];
    case 'reference':
      return recordsAt(content, knob.list).at(0)?.id ?? 'none';
    case 'id':
      return 'new';
    case 'words':
      return 'New'.slice(0, knob.maxLength);
    case 'colour':
      return '#ffffff';
    case 'group':
      return filled(knob.knobs);
    case 'either': {
      const chosen = kind ?? Object.keys(knob.options)[0];
      return { kind: chosen, ...filled(knob.options[chosen]) };
    }
    case 'table':
      return Array.from({ length: knob.minRows }, () => blankOf(knob.row, content));
    case 'drawn':
      return undefined;
  }
}
