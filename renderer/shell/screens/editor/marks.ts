// What the frame draws over a level. `size` is a line of menu text, in the editor's units.
import { holds } from '#engine/boxes';
import type { Box, Point, Size } from '#engine/geometry';
import { boxesTouch, distance } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { TAU } from '#engine/trig';
import { pointAlong, pointBetween } from '#engine/vectors';
import type { Note, Place } from '#games/levels';
import { line, oval, placed, ring, shape, slab, strokeWith } from '#stage/shapes';
import type { Context } from '#stage/sprite';

export interface Pop {
  at: Point;
  kind: 'made' | 'erased' | 'refused';
  born: number;
}

export interface Overlay {
  context: Context;
  view: Box;
  page: number;
  size: number;
  seconds: number;
  pointer: Point | null;
}

const DARK = '#07060f';
const BOT = '#6ee7ff';
const WRONG = '#ff8fa3';
const POP_COLOURS = { made: '#ffd75e', erased: '#e6ebff', refused: WRONG };
const POP_MS = 320;
const MOST_PINS = 24;
const MOST_LABELS = 3;
/** The robot walks its path this many points a second. */
const BOT_PACE = 14;

function isShown({ page, view }: Overlay, note: Note): note is Note & Place {
  return note.at !== undefined && (note.page ?? page) === page && holds(view, note.at);
}

export function drawPath(overlay: Overlay, path: readonly (Place | null)[]): void {
  const { context, page, size, seconds } = overlay;
  const points: Point[] = [];
  let isJoined = false;
  context.beginPath();
  for (const place of path) {
    const at = place && (place.page ?? page) === page ? place.at : null;
    if (at) points.push(at);
    if (at) context[isJoined ? 'lineTo' : 'moveTo'](at.x, at.y);
    isJoined = at !== null;
  }
  // A hairline is several times quicker to draw than any wider line.
  strokeWith(context, `${BOT}c0`, 1 / context.getTransform().a);
  if (points.length < 2) return;
  const along = (seconds * BOT_PACE) % (points.length - 1);
  const { x, y } = pointBetween(
    points[Math.floor(along)],
    points[Math.floor(along) + 1],
    along % 1,
  );
  placed(context, [x, y, size / 20], () => {
    line(context, '#e6ebff', 1.5, [0, -8, 0, -12]);
    oval(context, '#ffd75e', [0, -13, 2.2]);
    slab(context, '#e6ebff', [-10, -8, 20, 16, 5], { colour: DARK, width: 1.5 });
    slab(context, '#141a46', [-7.5, -5, 15, 9, 3]);
    for (const side of [-1, 1]) oval(context, BOT, [side * 3.5, -0.5, 1.8]);
  });
}

export function drawMishaps(overlay: Overlay, mishaps: readonly Note[]): void {
  const { context, size, pointer } = overlay;
  const shown = mishaps.filter((note) => isShown(overlay, note)).slice(0, MOST_PINS);
  for (const { at } of shown) {
    placed(context, [at.x, at.y, size / 20], () => {
      oval(context, DARK, [0, 0, 9.5], { colour: BOT, width: 1.5 });
      for (const side of [-1, 1]) line(context, '#ffffff', 2.6, [-4, side * 4, 4, side * -4]);
    });
  }
  const touched = shown.find(({ at }) => pointer && distance(at, pointer) < size);
  if (touched) drawLabel(overlay, touched, BOT);
}

/** Each has a pin, and the first few kinds have their words too. */
export function drawProblems(overlay: Overlay, problems: readonly Note[]): void {
  const { context, size, seconds } = overlay;
  const inView = problems.filter((note) => isShown(overlay, note));
  // A row of the same trouble, such as a wide gate's tiles, has one pin.
  const isEcho = (note: Note & Place, place: number): boolean =>
    inView
      .slice(0, place)
      .some(({ text, at }) => text === note.text && distance(at, note.at) < size * 2);
  const shown = inView.filter((note, place) => !isEcho(note, place)).slice(0, MOST_PINS);
  for (const { at } of shown) {
    placed(context, [at.x, at.y, (size / 20) * (1 + Math.sin(seconds * 4) * 0.08)], () => {
      shape(context, WRONG, [0, -13, 14, 11, -14, 11], { colour: DARK, width: 2.5 });
      line(context, DARK, 3, [0, -4, 0, 2]);
      oval(context, DARK, [0, 7, 1.7]);
    });
  }
  const kinds = shown.filter((note) => shown.find(({ text }) => text === note.text) === note);
  const taken: Box[] = [];
  for (const note of kinds.slice(0, MOST_LABELS)) drawLabel(overlay, note, WRONG, taken);
}

/** It is left out if it would cover one of the `taken`, which it otherwise joins. */
function drawLabel(
  { context, view, size }: Overlay,
  note: Note & Place,
  colour: string,
  taken: Box[] = [],
): void {
  const scale = size / 26;
  context.font = '700 20px "Chakra Petch", sans-serif';
  const width = Math.min(context.measureText(note.text).width + 20, view.width / scale);
  const half = (width * scale) / 2;
  const x = clamp(note.at.x, view.x + half, view.x + view.width - half);
  const y = note.at.y + size * (note.at.y - view.y > size * 2.2 ? -1.45 : 1.45);
  const box = { x: x - half, y: y - 16 * scale, width: 2 * half, height: 32 * scale };
  if (taken.some((other) => boxesTouch(other, box))) return;
  taken.push(box);
  placed(context, [x, y, scale], () => {
    slab(context, `${DARK}ee`, [-width / 2, -16, width, 32, 8], { colour, width: 2 });
    Object.assign(context, { fillStyle: '#ffffff', textAlign: 'center', textBaseline: 'middle' });
    context.fillText(note.text, 0, 1, width - 20);
  });
}

export function drawPops({ context, size }: Overlay, pops: readonly Pop[], isCalm: boolean): void {
  for (const { at, kind, born } of pops) {
    const age = (performance.now() - born) / POP_MS;
    if (age >= 1) continue;
    const radius = size * (isCalm ? 1 : 0.4 + Math.sqrt(age) * 1.1);
    context.globalAlpha = 1 - age;
    ring(context, POP_COLOURS[kind], size * 0.14, [at.x, at.y, radius]);
    for (let spark = 0; spark < 6 && !isCalm && kind !== 'refused'; spark++) {
      const { x, y } = pointAlong(at, (spark * TAU) / 6 + born, radius * 1.45);
      oval(context, POP_COLOURS[kind], [x, y, size * (kind === 'erased' ? 0.25 : 0.12)]);
    }
  }
  context.globalAlpha = 1;
}

export function drawCursor({ context, size }: Overlay, { x, y }: Point, tile?: Size): void {
  const { width, height } = tile ?? { width: size, height: size };
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, tile ? size / 6 : size);
  strokeWith(context, DARK, size * 0.2);
  strokeWith(context, '#ffffff', size * 0.1);
}

/** How much of the level is in view, along each side where some is not. */
export function drawScrollMarks({ context, view, size }: Overlay, bounds: Box): void {
  const thick = size * 0.22;
  const [across, down] = [view.width / bounds.width, view.height / bounds.height];
  const [x, y] = [view.x + (view.x - bounds.x) * across, view.y + (view.y - bounds.y) * down];
  const rim = { colour: DARK, width: thick / 4 };
  const [right, bottom] = [view.x + view.width - thick * 1.5, view.y + view.height - thick * 1.5];
  if (across < 0.99)
    slab(context, '#ffffffb0', [x, bottom, view.width * across, thick, thick], rim);
  if (down < 0.99) slab(context, '#ffffffb0', [right, y, thick, view.height * down, thick], rim);
}
