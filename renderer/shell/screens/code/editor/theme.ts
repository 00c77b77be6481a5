// The editor lives in a shadow root, which no style sheet of the page reaches.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const MONO = "'JetBrains Mono', monospace";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: '#ff8fc4' },
  { tag: tags.comment, color: '#9aa3d0' },
  { tag: [tags.string, tags.regexp], color: '#8ff5b0' },
  { tag: [tags.number, tags.bool, tags.null], color: '#ffd75e' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: '#6ee7ff' },
  { tag: tags.propertyName, color: '#cdbbff' },
  { tag: [tags.operator, tags.punctuation], color: '#b9c2e8' },
]);

const PARTS = EditorView.theme(
  {
    '&': { height: '100%', color: 'var(--text)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': {
      fontFamily: MONO,
      fontVariantLigatures: 'none',
      lineHeight: '1.5',
      scrollbarWidth: 'thin',
    },
    '.cm-content': { padding: '0.6em 0', userSelect: 'text' },
    '.cm-cursor': { borderLeft: '2px solid var(--accent)' },
    '.cm-gutters': { border: 'none', background: '#0a0c14', color: '#8f95c0' },
    '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.6em', paddingRight: '0.7em' },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
    '&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter': { background: '#ffffff0d' },
    '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
      background: '#35407a',
    },
    '.cm-lintRange-error': {
      background: '#ff4a5e30',
      textDecoration: 'underline wavy var(--bad)',
      textUnderlineOffset: '0.25em',
    },
    '.cm-tooltip': {
      border: '1px solid var(--line)',
      borderRadius: '0.4em',
      background: 'var(--raised)',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: MONO },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.2em 0.6em' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': {
      background: 'var(--accent)',
      color: '#07060f',
    },
    '.cm-completionDetail': { marginLeft: '0', fontStyle: 'normal', opacity: '0.75' },
    '.cm-tooltip.cm-completionInfo, .cm-help, .cm-diagnostic': {
      maxWidth: '22em',
      padding: '0.4em 0.7em',
    },
  },
  { dark: true },
);

export const THEME: Extension = [PARTS, syntaxHighlighting(COLOURS)];
