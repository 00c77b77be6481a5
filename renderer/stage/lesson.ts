import type { Point, Size } from '#engine/geometry';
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
export interface Reader<ControlId extends string> {
  values: Record<ControlId, number>;
  /** Where a mouse button or finger is held down on the scene, in its own units. */
  drag: Point | null;
  /** `KeyboardEvent.code`s, while a scene that asks for keys has been given them. */
  keys: ReadonlySet<string>;
}

export interface Scene<ControlId extends string = string> {
  /** 60 times a second. */
  tick(reader: Reader<ControlId>): void;
  /** Must cover the whole canvas. */
  draw(painter: Painter, blend: number, reader: Reader<ControlId>): void;
  /** One line of live figures, shown under the scene. */
  readout?(reader: Reader<ControlId>): string;
}

/** A lesson is data and a scene. The shell lays it out, so that all lessons work alike. */
export interface Lesson<ControlId extends string = string> {
  /** `Backticks` mark code and **stars** mark terms. Take every number from the live content. */
  paragraphs: readonly string[];
  tryThis: string;
  /** The scene's size in its own units, at 16:9. */
  size: Size;
  controls: Record<ControlId, LessonControl>;
  /** Says which keys the scene reads, if any. */
  keysHint?: string;
  createScene(): Scene<ControlId>;
  sources: readonly Source[];
}
