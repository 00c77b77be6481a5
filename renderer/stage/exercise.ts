import type { Box, Circle, Point, Size } from '#engine/geometry';
import type { INK } from './xray';

/** The units of a case's picture. */
export const DIAGRAM: Size = { width: 160, height: 90 };

export type Figure = { ink: keyof typeof INK } & (
  | { box: Box }
  | { circle: Circle }
  | { dot: Point }
  | { polygon: readonly Point[] }
  | { line: readonly [Point, Point] }
  | { arrow: readonly [Point, Point] }
  | { text: string; at: Point }
);

/** A function for the learner to write. A question is its arguments, as plain data. */
export interface Exercise<Question extends unknown[] = unknown[], Answer = unknown> {
  name: string;
  /** What it is given and must return, and what it drives. Marked up as a lesson's paragraphs are. */
  task: string;
  hint: string;
  /** It runs, and gives the right kind of answer, but mostly a wrong one. */
  starter: string;
  solution: string;
  /** The plainest first, since the first to fail is the one that is shown. */
  cases: readonly Question[];
  /** The arcade's own code, which the learner's must agree with. */
  answer(...question: Question): Answer;
  picture(question: Question, answer: Answer): Figure[];
}

/** A line of words along the top of a case's picture. */
export function verdict(text: string, ink: Figure['ink']): Figure {
  return { text, at: { x: DIAGRAM.width / 2, y: 9 }, ink };
}
