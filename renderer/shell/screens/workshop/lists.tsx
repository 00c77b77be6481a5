// The panel's two lists: what a search has found, and what has been changed.
import { useSignal } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import type { Desk } from './desk';
import { isSetting } from './knob-words';
import { isRecord, keyOf, nodeAt, whereIs } from './nodes';
import { PageLink } from './pages';
import { search } from './search';
import { Setting } from './setting';

const ROWS_AT_A_TIME = 24;

function LongList<Row>({
  rows,
  show,
}: {
  rows: readonly Row[];
  show: (row: Row) => ComponentChild;
}): VNode {
  const shown = useSignal(ROWS_AT_A_TIME);
  return (
    <>
      <ul class="found">{rows.slice(0, shown.value).map(show)}</ul>
      {rows.length > shown.value && (
        <Button icon="more" onPress={() => (shown.value += ROWS_AT_A_TIME)}>
          Show more
        </Button>
      )}
    </>
  );
}

/** A knob can be turned where it is found. The list stays as it is meanwhile. */
export function Found({ desk, query }: { desk: Desk; query: string }): VNode {
  const root = desk.bench.root.value;
  const { mode, name } = desk.bench.draft.value;
  const paths = useMemo(
    () => search(root, desk.guide.sentences, query).map(({ path }) => path),
    [query, mode, name],
  );
  return (
    <div class="part-body">
      <small class="panel-note" role="status">
        {paths.length === 0
          ? 'Nothing has all of those words. Try fewer, or a thing’s name.'
          : `${paths.length} found`}
      </small>
      <LongList
        key={query}
        rows={paths}
        show={(path) => {
          const node = nodeAt(root, path);
          const Shown = isSetting(node.knob) ? Setting : PageLink;
          return (
            node.path.length === path.length && (
              <li key={keyOf(path)}>
                {path.length > 1 && !isRecord(node) && (
                  <button type="button" class="where" onClick={() => desk.goTo(path)}>
                    {whereIs(node)}
                  </button>
                )}
                <Shown desk={desk} node={node} />
              </li>
            )
          );
        }}
      />
    </div>
  );
}

export function ChangeList({ desk }: { desk: Desk }): VNode {
  const { bench } = desk;
  const changes = bench.changes.value;
  return (
    <div class="part-body">
      {changes.length === 0 && (
        <p class="panel-note">
          Nothing is changed. Each change will be listed here, to find or undo.
        </p>
      )}
      <LongList
        rows={changes}
        show={({ path, where, label, before, after, undo }) => (
          <li key={`${keyOf(path)} ${label}`} class="change">
            <button type="button" class="page-link" onClick={() => desk.goTo(path)}>
              <span>
                <small>{where}</small> <b>{label}</b>
              </span>
              <span class="change-values">
                {before !== undefined && (
                  <>
                    {before} <span class="unseen">is now</span> <Icon name="→" />
                  </>
                )}
                <b>{after}</b>
              </span>
            </button>
            <Button
              icon="restart"
              label={`Undo ${label}`}
              onPress={() => bench.edit(undo.path, undo.value)}
            />
          </li>
        )}
      />
    </div>
  );
}
