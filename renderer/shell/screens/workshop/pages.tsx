// The panel's pages: the contents, and one for each section and record.
import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { copyOf } from './edits';
import { isSetting, sentenceOf } from './knob-words';
import { ChangedTag, Knobs, PageCard, PartAdder } from './knobs';
import type { KnobNode } from './nodes';
import { isRecord, keyOf, shownIn, whereIs } from './nodes';
import { portraitOf } from './portraits';
import type { NodeProps } from './setting';
import { RemoveButton, Setting } from './setting';

export function Contents({ desk, node }: NodeProps): VNode {
  const isPictured = ({ address }: KnobNode): boolean => address in desk.guide.portraits;
  const sections = shownIn(node);
  return (
    <>
      <div class="record-cards">
        {sections.filter(isPictured).map((section) => (
          <PageCard key={section.address} desk={desk} node={section} />
        ))}
      </div>
      <div class="sections">
        {sections
          .filter((section) => !isPictured(section))
          .map((section) => {
            const Shown = isSetting(section.knob) ? Setting : PageLink;
            return <Shown key={section.address} desk={desk} node={section} />;
          })}
      </div>
      <PartAdder desk={desk} node={node} />
      <small class="panel-note">Times are in ticks, of which there are 60 in a second.</small>
    </>
  );
}

export function PageLink({ desk, node }: NodeProps): VNode {
  const { path, address, label, value } = node;
  return (
    <button type="button" class="page-link" data-path={keyOf(path)} onClick={() => desk.goTo(path)}>
      {isRecord(node) && portraitOf(desk, address, value)}
      <span>
        <b>{label}</b> <small>{sentenceOf(desk.guide.sentences, node) ?? whereIs(node)}</small>
      </span>
      <ChangedTag desk={desk} node={node} />
      <Icon name="next" />
    </button>
  );
}

export function PartPage({ desk, node }: NodeProps): VNode {
  const { address, label, value, parent } = node;
  return (
    <>
      <div class="part-head">
        {isRecord(node) && portraitOf(desk, address, value)}
        <div>
          <h2>{label}</h2>
          <small>{sentenceOf(desk.guide.sentences, node)}</small>
          {parent && isRecord(node) && <RecordButtons desk={desk} node={node} list={parent} />}
        </div>
      </div>
      <div class="part-body">
        <Knobs desk={desk} node={node} />
        <RemoveButton desk={desk} node={node} />
      </div>
    </>
  );
}

function RecordButtons({ desk, node, list }: NodeProps & { list: KnobNode }): VNode | null {
  const { knob, path } = list;
  const rows = list.value as unknown[];
  if (knob.kind !== 'table') return null;
  const copy = (): void => {
    desk.bench.edit(path, [...rows, copyOf(node.value, rows)]);
    desk.goTo([...path, rows.length]);
  };
  const remove = (): void => {
    desk.bench.edit(
      path,
      rows.filter((row) => row !== node.value),
    );
    desk.goTo(path);
  };
  return (
    <div class="row">
      <Button icon="more" disabled={rows.length >= knob.maxRows} onPress={copy}>
        Make a copy
      </Button>
      <Button icon="bin" disabled={rows.length <= knob.minRows} onPress={remove}>
        Remove
      </Button>
    </div>
  );
}
