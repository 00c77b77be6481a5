// What is shown, what is played and what is saved all come from game.html.
import type { Lesson } from '#stage/lesson';
import { SIZE } from '../art';
import { PageScene } from './browser';
import built from './game.html?steps';
import { STEP_TEXTS } from './text';

export interface Step {
  title: string;
  lesson: Lesson;
  /** The whole file so far. */
  lines: { tokens: (typeof built.lines)[number]['tokens']; isNew: boolean }[];
}

export const STEPS: readonly Step[] = STEP_TEXTS.map(({ title, ...text }, place) => {
  const lines = built.lines
    .filter(({ step }) => step <= place + 1)
    .map(({ step, tokens }) => ({ tokens, isNew: step === place + 1 }));
  const readout = (): string => `${lines.length} lines make all of this.`;
  const createScene = (): PageScene => new PageScene(built.programs[place], readout);
  return { title, lines, lesson: { ...text, size: SIZE, controls: {}, createScene, sources: [] } };
});

/** The finished game, as one HTML file. */
export function finishedPage(): string {
  return built.lines.map(({ tokens }) => `${tokens.map(({ text }) => text).join('')}\n`).join('');
}
