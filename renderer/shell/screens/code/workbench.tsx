import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { HelpTopic } from '#engine/bot-kit';
import { MAX_NAME_LENGTH } from '#formats/limits';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import { useKept } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import type { Draft } from './draft';
import { Editor } from './editor/editor';
import type { Output } from './output';
import { Reference } from './reference';
import { Versions } from './versions';
import '../lessons/bench.css';
import './workbench.css';

interface WorkbenchProps {
  draft: Draft;
  output: Output;
  help: readonly HelpTopic[];
  accent: string;
  /** By their names. Help, Versions and Name follow them. */
  panes: Record<string, VNode>;
  actions: ComponentChildren;
  onRun?: () => void;
  /** The picture and its bar. */
  children: ComponentChildren;
}

/** An editor, and beside it whatever the code does. */
export function Workbench(props: WorkbenchProps): VNode {
  const { draft, output, help, accent, actions, onRun, children } = props;
  const panes: Record<string, VNode> = {
    ...props.panes,
    Help: <Reference help={help} />,
    Versions: <Versions draft={draft} />,
    Name: <Naming draft={draft} />,
  };
  const names = Object.keys(panes);
  const shown = useKept('pane', () => names[0]);
  const aside = (
    <>
      <SavedMark isSaved={draft.isSaved.value} />
      {actions}
    </>
  );
  return (
    <Page title={draft.piece.value.name} accent={accent} class="bench workbench" aside={aside}>
      <Editor draft={draft} output={output} help={help} onRun={onRun} first />
      <div class="bench-side">
        <div class="bench-pane">
          {children}
          <Tabs
            label="Panes"
            options={names.map((name) => ({ name, value: name }))}
            value={shown.value}
            onChange={(name) => (shown.value = name)}
          />
          <div
            key={shown.value}
            class="workbench-pane"
            role="region"
            aria-label={shown.value}
            tabIndex={shown.value === 'Help' || shown.value === 'Ideas' ? 0 : -1}
            data-scrolls
          >
            {panes[shown.value]}
          </div>
        </div>
      </div>
    </Page>
  );
}

function SavedMark({ isSaved }: { isSaved: boolean | null }): VNode | null {
  if (isSaved === null) return null;
  return (
    <small class="code-saved">
      <Icon name={isSaved ? 'check' : 'clock'} /> {isSaved ? 'Saved' : 'Not saved yet'}
    </small>
  );
}

function Naming({ draft }: { draft: Draft }): VNode {
  const typed = useSignal(draft.piece.value.name);
  const rename = (name: string): void => {
    typed.value = name;
    if (name.trim() !== '') draft.change({ name: name.trim() });
  };
  return (
    <TextField
      label="Name"
      value={typed.value}
      maxLength={MAX_NAME_LENGTH}
      onChange={rename}
      onDone={() => (typed.value = draft.piece.value.name)}
    />
  );
}

/** Lies over the picture of code that came from a file. */
export function Unread({ draft }: { draft: Draft }): VNode | null {
  if (draft.piece.value.mayRun) return null;
  return (
    <div class="code-unread">
      <p>This code came from a file, and has not been run. It cannot reach your files.</p>
      <Button look="primary" icon="play" onPress={() => draft.change({ mayRun: true })}>
        Run it
      </Button>
    </div>
  );
}
