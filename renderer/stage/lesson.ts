import type { Point, Size } from '#engine/geometry';
import type { Exercise } from './exercise';
import type { Painter } from './painter';

/** Declarations cut from a real file at build time: `import x from './file.ts?one,two&source'`. */
export interface Source {
  file: string;
  lines: { text: string; colour: string }[][];
}

export type LessonControl = { label: string } & (
  | { kind: 'slider'; min: number; max: number; step: number; initial: number }
  /** Its value is 0 or 1. */
  | { kind: 'toggle'; initial: boolean }
  /** Its value is the index of the chosen option, at first 0. */
  | { kind: 'choice'; options: readonly string[] }
  /** Its value is 1 for the one tick after a press, else 0. */
  | { kind: 'button' }
);

/** The reader's hold on a scene. Everything that a drag or a key does must also have a control. */
export interface Reader<ControlId extends string, Answer = unknown> {
  values: Record<ControlId, number>;
  /** Where a mouse button or finger is held down on the scene, in its own units. */
  drag: Point | null;
  /** `KeyboardEvent.code`s, while a scene that asks for keys has been given them. */
  keys: ReadonlySet<string>;
  /** While the reader's own function drives the scene, its answers to this tick's `questions`. */
  answers?: readonly Answer[];
}

export interface Scene<ControlId extends string = string, Answer = unknown> {
  /** 60 times a second. */
  tick(reader: Reader<ControlId, Answer>): void;
  /** Must cover the whole canvas. */
  draw(painter: Painter, blend: number, reader: Reader<ControlId, Answer>): void;
  /** One line of live figures, shown under the scene. */
  readout?(reader: Reader<ControlId, Answer>): string;
  /** Asked after each tick: which of the lesson's goals hold just now. */
  goalsMet?(reader: Reader<ControlId, Answer>): Record<string, boolean>;
  /** What to ask the exercise's function before the next tick. Its answers may be wildly wrong. */
  questions?(reader: Reader<ControlId, Answer>): unknown[][];
}

/** A lesson is data and a scene. The shell lays it out, so that all lessons work alike. */
export interface Lesson<ControlId extends string = string> {
  /** `Backticks` mark code and **stars** mark terms. Take every number from the live content. */
  paragraphs: readonly string[];
  tryThis: string;
  /** Things to bring about in the scene, by ids that progress stores. With the exercise, one to three. */
  goals?: Record<string, string>;
  exercise?: Exercise;
  /** The scene's size in its own units, at 16:9. */
  size: Size;
  controls: Record<ControlId, LessonControl>;
  /** Says which keys the scene reads, if any. */
  keysHint?: string;
  createScene(): Scene<ControlId>;
  sources: readonly Source[];
}
