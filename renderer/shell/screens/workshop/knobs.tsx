// The controls inside a group or a table, generated from a game's knobs.
import type { VNode } from 'preact';
import type { Knob } from '#engine/knobs';
import { Button } from '../../ui/button';
import { useKept } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Picker } from '../../ui/picker';
import { nextRow, partOf } from './edits';
import { isSetting, sentenceOf, shapeOf, spell } from './knob-words';
import type { KnobNode } from './nodes';
import { addressIn, isRecordList, keyOf, shownIn } from './nodes';
import { portraitOf } from './portraits';
import { sampleOf } from './samples';
import type { NodeProps } from './setting';
import { RemoveButton, Setting } from './setting';

export function Knobs({ desk, node }: NodeProps): VNode {
  const { knob } = node;
  const isText = (part: KnobNode): number => Number(part.knob.kind === 'words');
  const parts = shownIn(node).sort((a, b) => isText(a) - isText(b));
  return (
    <>
      {knob.kind === 'either' && <KindPicker desk={desk} node={node} knob={knob} />}
      {isRecordList(node) ? (
        <div class="record-cards">
          {parts.map((part) => (
            <PageCard key={partOf(part.value, 'id')} desk={desk} node={part} />
          ))}
        </div>
      ) : (
        parts.map((part) => {
          const Shown = isSetting(part.knob) ? Setting : Fold;
          return <Shown key={part.path.at(-1)} desk={desk} node={part} />;
        })
      )}
      {knob.kind === 'table' ? (
        <RowButtons desk={desk} node={node} knob={knob} />
      ) : (
        <PartAdder desk={desk} node={node} />
      )}
    </>
  );
}

export function ChangedTag({ desk, node: { path, standard } }: NodeProps): VNode | null {
  const isWithin = (change: { path: typeof path }): boolean =>
    path.every((key, depth) => change.path[depth] === key);
  const { length } = desk.bench.changes.value.filter(isWithin);
  if (length === 0) return null;
  return <span class="tag">{standard === undefined ? 'New' : `${length} changed`}</span>;
}

/** Leads to a record, or to a list of them, which goes by the picture of one of them. */
export function PageCard({ desk, node }: NodeProps): VNode {
  const { address, value, path, label } = node;
  const isList = isRecordList(node);
  const count = isList ? (value as unknown[]).length : 0;
  return (
    <button type="button" class="card" data-path={keyOf(path)} onClick={() => desk.goTo(path)}>
      {portraitOf(desk, address, isList ? partOf(value, Math.floor(count / 2)) : value)}
      <b>
        {label} {isList && <small>{count}</small>}
      </b>
      <ChangedTag desk={desk} node={node} />
    </button>
  );
}

export function foldKeyOf({ path }: KnobNode): string {
  return `fold/${keyOf(path)}`;
}

/** Its controls exist only while it is open, so a schema of any size stays quick. */
function Fold({ desk, node }: NodeProps): VNode {
  const { path, label } = node;
  const isOpen = useKept(foldKeyOf(node), () => false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
    if (isOpen.value) desk.bench.lookAt(path);
  };
  return (
    <div class="fold" data-path={keyOf(path)}>
      <button type="button" class="fold-head" aria-expanded={isOpen.value} onClick={toggle}>
        <Icon name="next" />
        <span>
          {label} <small>{sentenceOf(desk.guide.sentences, node)}</small>
        </span>
        <ChangedTag desk={desk} node={node} />
      </button>
      {isOpen.value && (
        <div class="fold-body" role="group" aria-label={label}>
          <Knobs desk={desk} node={node} />
          <RemoveButton desk={desk} node={node} />
        </div>
      )}
    </div>
  );
}

type KindProps<Kind> = NodeProps & { knob: Knob & { kind: Kind } };

function KindPicker({ desk: { bench }, node, knob }: KindProps<'either'>): VNode {
  const { path, address, value, standard, content } = node;
  const become = (kind: string): void => {
    if (kind === partOf(value, 'kind')) return;
    const isStandard = kind === partOf(standard, 'kind');
    bench.edit(path, isStandard ? standard : sampleOf(bench.game, knob, address, content, kind));
  };
  const options = Object.keys(knob.options).map((kind) => ({ value: kind, name: spell(kind) }));
  return (
    <div class="setting">
      <Picker
        label="Kind"
        note="Each has knobs of its own."
        options={options}
        value={partOf(value, 'kind') as string}
        onChange={become}
      />
    </div>
  );
}

/** The parts that a group may have, and does not. */
export function PartAdder({ desk, node }: NodeProps): VNode | null {
  const { bench } = desk;
  const { knob, value, standard, path, content } = node;
  const shape = shapeOf(knob, value);
  const absent = Object.keys(shape).filter(
    (key) => partOf(value, key) === undefined && shape[key].kind !== 'drawn',
  );
  if (absent.length === 0) return null;
  const add = (key: string): void => {
    const part =
      partOf(standard, key) ?? sampleOf(bench.game, shape[key], addressIn(node, key), content);
    bench.edit([...path, key], part);
    desk.goTo([...path, key]);
  };
  return (
    <div class="row row-buttons" role="group" aria-label="Parts to add">
      <small>It could also have:</small>
      {absent.map((key) => (
        <Button key={key} icon="more" onPress={() => add(key)}>
          {shape[key].label}
        </Button>
      ))}
    </div>
  );
}

function RowButtons({ desk, node, knob }: KindProps<'table'>): VNode {
  const { bench } = desk;
  const { path, address, standard, content } = node;
  const rows = node.value as unknown[];
  const add = (): void => {
    const row = nextRow(rows, standard) ?? sampleOf(bench.game, knob.row, address, content);
    bench.edit(path, [...rows, row]);
    if (isRecordList(node)) desk.goTo([...path, rows.length]);
  };
  return (
    <div class="row row-buttons">
      <Button icon="more" disabled={rows.length >= knob.maxRows} onPress={add}>
        Add another
      </Button>
      {!isRecordList(node) && (
        <Button
          icon="less"
          disabled={rows.length <= knob.minRows}
          onPress={() => bench.edit(path, rows.slice(0, -1))}
        >
          Remove the last
        </Button>
      )}
      <small>
        {rows.length} of at most {knob.maxRows}
      </small>
    </div>
  );
}
