// A game's part of its level editor. The shell's frame supplies the rest: devices, the camera, undo,
// saving, laying out tools and knobs, and marking problems and the bot's try.
import type { Box, Point, Size } from '#engine/geometry';
import type { Knob } from '#engine/knobs';
import type { Painter } from '#stage/painter';
import type { Sound } from '#stage/sound/synth';
import type { Sprite } from '#stage/sprite';
import type { Built } from './levels';

/** What is being edited. An edit gives a new draft, and a changed `level` is a step to undo. */
export interface Draft<Level = unknown> {
  level: Level;
  /** From 0. Always 0 without `pages`. */
  page: number;
  /** The game's own name for a thing, such as `gate 3`. A new page selects nothing. */
  selected: string | null;
}

/** A press, and the drag since. All lie within `bounds`. A tap has one point. */
export interface Stroke {
  from: Point;
  to: Point;
  /** From first to last, no more than half a `step` apart. */
  points: readonly Point[];
  /** How near counts as touching a thing, at this zoom. */
  reach: number;
}

export interface Tool<Level = unknown> {
  id: string;
  name: string;
  /** What a press or a drag does, in one short sentence. */
  hint: string;
  /** Of any size: it is fitted to its button. Keep it in a constant. */
  picture: Sprite;
  /** For each change that it makes. Without one the frame pops. */
  sound?: Sound;
  /**
   * Called at the press and at each move, always with the draft as it was before the press, so the
   * whole stroke is one edit. A sentence refuses it: "A course has 40 gates at most."
   */
  apply(draft: Draft<Level>, stroke: Stroke): Draft<Level> | string;
}

export interface Choice {
  value: string;
  name: string;
  picture?: Sprite;
}

/** Some settings, of the level, the page or the selected thing. */
export interface Panel<Level = unknown, Value = unknown> {
  title: string;
  /**
   * A `group` or an `either`, of numbers, toggles, `oneOf`, references, words and more groups, any
   * of them optional. A reference names the built content's records. Other kinds are not shown.
   */
  knob: Knob<Value>;
  value: Value;
  /** By a knob's key: names and pictures for a `oneOf` or a reference, and which ones to offer. */
  choices?: Record<string, readonly Choice[]>;
  set(value: Value): Draft<Level>;
}

/** Waves or formations. From these the frame adds, copies, moves and removes them. */
export interface Pages<Level = unknown, Page = unknown> {
  /** Such as "Wave". */
  noun: string;
  /** There is always at least one. */
  most: number;
  of(level: Level): readonly Page[];
  with(level: Level, pages: Page[]): Level;
  /** A new one, to follow `after`. */
  fresh(after: Page): Page;
  /** For its tab, beside its number. */
  pictureOf?(page: Page): Sprite | null;
}

export interface Scene<Level = unknown> extends Draft<Level> {
  /** What the canvas shows, which may reach past `bounds`. The camera starts at its top left. */
  view: Box;
  /** The pointer or the cursor, while it is over the canvas. */
  pointer: Point | null;
  /** The id of the tool in hand, to show what a press would do. */
  tool: string | null;
  /** For what idles. It stands still under reduced motion. */
  seconds: number;
}

/** Written as a method, so that the shell can hold an editor without knowing its kind of level. */
type Artist<Level> = { draw(painter: Painter, scene: Scene<Level>): void }['draw'];

export interface Editor<Level = unknown, Content = unknown> {
  /** All that can be edited. */
  bounds(level: Level): Box;
  /**
   * With this the canvas pans and zooms. Without it, it always shows all of `bounds`.
   * `home` is what to show at first, and `closest` the least that zooming in may show.
   */
  camera?: { home(level: Level): Box; closest: Size };
  /** How far a press of a key moves the cursor: a tile, if there are tiles. */
  step: number;
  /** With tiles from the top left of `bounds`, the cursor keeps to their middles and frames one. */
  tile?: Size;
  /** The first is in hand to begin with. They may follow the draft, as pictures follow a theme. */
  tools(draft: Draft<Level>): readonly Tool<Level>[];
  /** The frame's own eraser, which is also the right button. It works as a tool's `apply` does. */
  erase(draft: Draft<Level>, stroke: Stroke): Draft<Level> | string;
  /** The selected thing's first, then the page's, then the level's. */
  panels(draft: Draft<Level>): Panel<Level>[];
  pages?: Pages<Level>;
  /**
   * Gives what draws a scene, every frame, in the editor's coordinates and with the game's own art.
   * Each zoom has its own painter. Thumbnails use it too: the first page, at `home`, in one frame.
   * Forget the sprites of a level that is gone, or memory grows with each edit.
   */
  createArtist(): Artist<Level>;
  /** "Play from here", for a level with no problems: on this page, and near `at` if it can be. */
  buildFrom(draft: Draft<Level>, at: Point | null): Built<Content>;
}
