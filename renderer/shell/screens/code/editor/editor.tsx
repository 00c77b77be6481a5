import { setDiagnostics } from '@codemirror/lint';
import type { Line } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fault } from '#code/fault';
import type { HelpEntry, HelpTopic } from '#engine/bot-kit';
import { Button } from '../../../ui/button';
import type { Draft } from '../draft';
import type { Output } from '../output';
import { Console } from './console';
import { entryAt } from './helping';
import { editing } from './setup';
import './editor.css';

interface EditorProps {
  draft: Draft;
  output: Output;
  help: readonly HelpTopic[];
  /** Ctrl+Enter. */
  onRun?: () => void;
  first?: boolean;
}

/** The code, help for what the caret is on, what is wrong, and the console. */
export function Editor({ draft, output, help, onRun, first }: EditorProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const hint = useSignal<HelpEntry | undefined>(undefined);
  useLayoutEffect(() => {
    const element = host.current as HTMLDivElement;
    const entries = help.flatMap((topic) => topic.entries);
    const view = new EditorView({
      // Only there does CodeMirror style itself in a way that the page's policy allows.
      parent: element.shadowRoot ?? element.attachShadow({ mode: 'open' }),
      doc: draft.typed.peek(),
      extensions: [
        editing(entries, () => element.focus()),
        EditorView.updateListener.of(({ state, docChanged }) => {
          if (docChanged) draft.type(state.doc.toString());
          hint.value = entryAt(state, state.selection.main.head, entries);
        }),
      ],
    });
    editor.current = view;
    const stopFollowing = draft.typed.subscribe((insert) => {
      const { doc } = view.state;
      if (insert !== doc.toString())
        view.dispatch({ changes: { from: 0, to: doc.length, insert } });
    });
    return () => {
      stopFollowing();
      draft.settle();
      view.destroy();
    };
  }, [draft]);
  const { fault } = output;
  useLayoutEffect(() => markFault(editor.current as EditorView, fault), [fault]);

  const takeKey = (event: KeyboardEvent): void => {
    const isInside = event.composedPath()[0] !== host.current;
    const isEnter = event.key === 'Enter';
    // What is typed must never reach the menus.
    if (isInside || isEnter) event.stopPropagation();
    if (isInside || !isEnter) return;
    event.preventDefault();
    if (!event.repeat) editor.current?.focus();
  };
  const takeShortcut = (event: KeyboardEvent): void => {
    if (!onRun || event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    onRun();
  };
  return (
    <div class="code-editor">
      <div
        ref={host}
        class="code-text"
        role="group"
        aria-label="Editor. Enter goes in, and Escape comes out."
        tabIndex={0}
        data-first={first}
        onKeyDown={takeKey}
        onKeyDownCapture={takeShortcut}
      />
      <Hint entry={hint.value} />
      <div role="status">
        {fault && (
          <FaultNote fault={fault} onGo={(line) => goTo(editor.current as EditorView, line)} />
        )}
      </div>
      <Console output={output} />
    </div>
  );
}

function Hint({ entry }: { entry?: HelpEntry }): VNode {
  return (
    <p class="code-hint">
      {entry ? (
        <>
          <code>{entry.use}</code> {entry.text}
        </>
      ) : (
        <>
          <kbd>Enter</kbd> or a click starts typing. <kbd>Tab</kbd> takes a suggestion.{' '}
          <kbd>Esc</kbd> stops typing.
        </>
      )}
    </p>
  );
}

function FaultNote({ fault, onGo }: { fault: Fault; onGo: (line: number) => void }): VNode {
  const { line, text } = fault;
  return (
    <div class="code-fault">
      {line !== null && (
        <Button look="danger" onPress={() => onGo(line)}>
          Line {line}
        </Button>
      )}
      <p>{text}</p>
    </div>
  );
}

function lineOf({ state: { doc } }: EditorView, line: number): Line {
  return doc.line(Math.max(1, Math.min(doc.lines, line)));
}

function markFault(view: EditorView, fault: Fault | null): void {
  if (!fault?.line) return view.dispatch(setDiagnostics(view.state, []));
  const { from, to, text } = lineOf(view, fault.line);
  const start = from + text.search(/\S|$/);
  view.dispatch(
    setDiagnostics(view.state, [{ from: start, to, severity: 'error', message: fault.text }]),
  );
}

function goTo(view: EditorView, line: number): void {
  view.dispatch({ selection: { anchor: lineOf(view, line).to }, scrollIntoView: true });
  view.focus();
}
