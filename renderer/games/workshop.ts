// What a game tells the workshop beyond its knobs. It is loaded with the workshop, and by nothing else.
import type { Context } from '#stage/sprite';

/** The keys and row numbers that lead from content to one part of it. */
export type Path = readonly (string | number)[];

/**
 * A sentence for each knob, under the address of what holds it. An address is a path without row
 * numbers, joined by dots, in which an `either` adds its kind: `zombies.moves.does.spit`. The end of
 * one will do, for a part that is used in many places. A knob that has none here shows its `about`.
 */
export type Sentences = Record<string, Record<string, string>>;

interface Portrait<Content> {
  /** The parts that its picture depends on, such as `look.art`. Their choices are shown as pictures. */
  by: readonly string[];
  /** Fills `PICTURE`, with (0, 0) at its top left. */
  paint(context: Context, value: never, content: Content): void;
}

/** Where a preview starts: the id of a map, sector, zone or course, and its wave, from 1. */
export interface Spot {
  place: string;
  wave: number;
}

interface Staging<Content> {
  content: Content;
  /** Laid over the setup, and over each player's part of it. */
  picks?: Record<string, string>;
  playerPicks?: Record<string, string>;
}

/** How to show any part of a game's content in play. */
export interface Tour<Content> {
  /** The key of the content's list of places. */
  places: string;
  /** The names of a place's waves. There are none if it can only begin at its start. */
  wavesAt(content: Content, place: string): string[];
  /** Where the content itself begins, given the setup's picks. */
  opening(content: Content, picks: Record<string, string>): Spot;
  /** Where the subject appears: `near`, if that will do. */
  spotOf(content: Content, subject: Path, near: Spot): Spot;
  /** Content that begins there, and that brings on the subject whatever the seed draws. */
  stage(content: Content, spot: Spot, subject: Path): Staging<Content>;
}

export interface WorkshopGuide<Content = unknown> {
  sentences: Sentences;
  /** By address. */
  portraits: Record<string, Portrait<Content> | undefined>;
  tour?: Tour<Content>;
}
