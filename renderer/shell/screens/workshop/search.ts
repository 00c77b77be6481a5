import type { Sentences } from '#games/workshop';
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

/** What has the start of a word for each word of the query, the best first. */
export function search(root: KnobNode, sentences: Sentences, query: string): KnobNode[] {
  // "Runners" finds the runner.
  const wanted = wordsOf(query).map((word) => word.replace(/(?<=.{3})s$/, ''));
  if (wanted.length === 0) return [];
  const read = new Map<string, string[]>();
  const has = (text: string, start: string): boolean => {
    if (!read.has(text)) read.set(text, wordsOf(text));
    return read.get(text)?.some((word) => word.startsWith(start)) ?? false;
  };
  return allUnder(root)
    .flatMap((node) => {
      const texts = [node.label, whereIs(node), sentenceOf(sentences, node) ?? ''];
      const weights = wanted.map(
        (word) => WEIGHTS[texts.findIndex((text) => has(text, word))] ?? 0,
      );
      if (weights.includes(0)) return [];
      const isWhole = read.get(node.label)?.length === 1 && weights.includes(WEIGHTS[0]);
      const score = weights.reduce((sum, weight) => sum + weight, isWhole ? WHOLE_LABEL : 0);
      return { node, score: score + (node.knob.kind === 'words' ? ONLY_WORDS : 0) };
    })
    .sort((a, b) => b.score - a.score || a.node.path.length - b.node.path.length)
    .map(({ node }) => node);
}
