// Completion and help for the arcade's own names.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { COLOURS } from '#code/colours';
import type { HelpEntry } from '#engine/bot-kit';

const MATHS = 'abs atan2 ceil cos floor hypot max min PI round sign sin sqrt'.split(' ');

/** `circle` of `circle(x, y)`, and `world.me` of `world.me`. */
function pathOf({ use }: HelpEntry): string {
  return use.replace(/[(:].*/, '');
}

function optionFor(label: string, entry?: HelpEntry): Completion {
  return { label, detail: entry && /\(.*/.exec(entry.use)?.[0], info: entry?.text, boost: 1 };
}

/** What may come after `owner` and a dot, or with no owner what may stand alone. */
function optionsAfter(owner: string, help: readonly HelpEntry[]): Completion[] {
  if (owner === 'Math') return MATHS.map((name) => optionFor(name));
  const children = help.filter((entry) => pathOf(entry).replace(/\.?[^.]*$/, '') === owner);
  if (children.length > 0) {
    return children.map((entry) => optionFor(pathOf(entry).replace(/.*\./, ''), entry));
  }
  // Nothing says what a name of the player's own holds, so offer the parts that any thing has.
  const own = help.filter((entry) => pathOf(entry) === owner);
  const parts = (own.length > 0 ? own : help.filter(({ use }) => use.startsWith('world.'))).flatMap(
    ({ text }) => /\{ ([\w, ]+) \}/.exec(text)?.[1].split(', ') ?? [],
  );
  return [...new Set(parts)].map((name) => optionFor(name));
}

function complete(context: CompletionContext, help: readonly HelpEntry[]): CompletionResult | null {
  const node = syntaxTree(context.state).resolveInner(context.pos, -1);
  if (/Comment|Template|Number|VariableDefinition/.test(node.name)) return null;
  const word = context.matchBefore(/[\w$]*/);
  if (word === null) return null;
  if (node.name === 'String') {
    const takesColour = entryAt(context.state, context.pos, help)?.use.includes('colour');
    const options = [...COLOURS.keys()].map((name) => optionFor(name));
    return takesColour && word.from === node.from + 1 ? { from: word.from, options } : null;
  }
  const chain = context.matchBefore(/[\w$.\]]*\.[\w$]*/)?.text;
  if (chain === undefined && word.text === '' && !context.explicit) return null;
  const owner = chain?.slice(0, chain.lastIndexOf('.')) ?? '';
  return { from: word.from, options: optionsAfter(owner, help), validFor: /^[\w$]*$/ };
}

/** The help for the name at a place in the code, or else for the call that the place is in. */
export function entryAt(
  state: EditorState,
  position: number,
  help: readonly HelpEntry[],
  looksOutwards = true,
): HelpEntry | undefined {
  const named = (part?: { from: number; to: number } | null): HelpEntry | undefined => {
    const text = part && state.sliceDoc(part.from, part.to);
    return help.find((entry) => pathOf(entry) === text);
  };
  const node = syntaxTree(state).resolveInner(position, -1);
  let found = named(node.name === 'PropertyName' ? node.parent : node);
  for (let outer = node; !found && looksOutwards && outer.parent; outer = outer.parent) {
    if (outer.name === 'ArgList') found = named(outer.prevSibling);
  }
  return found;
}

export function helping(help: readonly HelpEntry[]): Extension {
  return [
    javascriptLanguage.data.of({
      autocomplete: (context: CompletionContext) => complete(context, help),
    }),
    hoverTooltip(({ state }, pos) => {
      const entry = entryAt(state, state.wordAt(pos)?.to ?? pos, help, false);
      if (!entry) return null;
      const textContent = `${entry.use.replace(/:$/, '')}: ${entry.text}`;
      const dom = Object.assign(document.createElement('div'), {
        className: 'cm-help',
        textContent,
      });
      return { pos, above: true, create: () => ({ dom }) };
    }),
  ];
}
