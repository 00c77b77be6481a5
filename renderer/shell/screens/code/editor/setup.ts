import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  moveCompletionSelection,
  startCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorState } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { STOPPED } from '#code/fault';
import { MAX_CODE_LETTERS } from '#code/limits';
import type { HelpEntry } from '#engine/bot-kit';
import { notify } from '../../../state/notices';
import { helping } from './helping';
import { THEME } from './theme';

/** `leave` gives the keys back to the menus. */
export function editing(help: readonly HelpEntry[], leave: () => void): Extension {
  return [
    THEME,
    javascriptLanguage,
    javascriptLanguage.data.of({ autocomplete: localCompletionSource }),
    helping(help),
    autocompletion({ icons: false, defaultKeymap: false }),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    drawSelection(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    EditorView.lineWrapping,
    // The menus move the focus to the editor as a whole, and Enter goes in.
    EditorView.contentAttributes.of({ 'aria-label': 'Code', tabindex: '-1' }),
    EditorState.changeFilter.of(({ newDoc }) => {
      if (newDoc.length > MAX_CODE_LETTERS) notify(`That was left out. ${STOPPED.long}`, 'warning');
      return newDoc.length <= MAX_CODE_LETTERS;
    }),
    EditorView.domEventHandlers({
      // Left to type over a selection, the browser adds inline styles, which the page's policy reports.
      beforeinput({ inputType, data }, view) {
        if (inputType !== 'insertText' || data === null || view.state.selection.main.empty)
          return false;
        view.dispatch(view.state.replaceSelection(data), {
          userEvent: 'input.type',
          scrollIntoView: true,
        });
        return true;
      },
    }),
    keymap.of([
      // Only Tab takes a suggestion: Enter must always be a new line, whatever was typed last.
      { key: 'Tab', run: acceptCompletion },
      { key: 'Ctrl-Space', run: startCompletion },
      { key: 'ArrowDown', run: moveCompletionSelection(true) },
      { key: 'ArrowUp', run: moveCompletionSelection(false) },
      { key: 'Escape', run: closeCompletion },
      { key: 'Escape', run: () => (leave(), true) },
      indentWithTab,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
  ];
}
