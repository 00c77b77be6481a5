import type { Sentences } from '#games/workshop';
import { memoise } from '#stage/sprite';
import { sentenceOf } from './knob-words';
import type { KnobNode } from './nodes';
import { allUnder, whereIs } from './nodes';

/** A word counts most in a knob's own label, then in what holds it, and then in its sentence. */
const WEIGHTS = [4, 3, 1];
const WHOLE_LABEL = 2;
/** Names and descriptions come after what changes play. */
const ONLY_WORDS = -0.5;

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

interface Entry {
  node: KnobNode;
  /** The words of its label, of what holds it and of its sentence. */
  texts: string[][];
}

/** Kept from one letter to the next. An edit makes a new root. */
const indexes = new WeakMap<KnobNode, Entry[]>();

function indexOf(root: KnobNode, sentences: Sentences): Entry[] {
  const read = memoise(wordsOf);
  const index =
    indexes.get(root) ??
    allUnder(root).map((node) => ({
      node,
      texts: [node.label, whereIs(node), sentenceOf(sentences, node) ?? ''].map((text) =>
        read(text),
      ),
    }));
  indexes.set(root, index);
  return index;
}

/** What has the start of a word for each word of the query, the best first. */
export function search(root: KnobNode, sentences: Sentences, query: string): KnobNode[] {
  // "Runners" finds the runner.
  const wanted = wordsOf(query).map((word) => word.replace(/(?<=.{3})s$/, ''));
  if (wanted.length === 0) return [];
  return indexOf(root, sentences)
    .flatMap(({ node, texts }) => {
      const places = wanted.map((start) =>
        texts.findIndex((words) => words.some((word) => word.startsWith(start))),
      );
      if (places.includes(-1)) return [];
      const whole = texts[0].length === 1 && places.includes(0) ? WHOLE_LABEL : 0;
      const score = places.reduce((sum, place) => sum + WEIGHTS[place], whole);
      return { node, score: score + (node.knob.kind === 'words' ? ONLY_WORDS : 0) };
    })
    .sort((a, b) => b.score - a.score || a.node.path.length - b.node.path.length)
    .map(({ node }) => node);
}
