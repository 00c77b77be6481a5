import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { fadeOut, Fleeting } from '#stage/fleeting';
import type { Painter } from '#stage/painter';
import { LETTER_PITCH, write } from './font';

const MOST_NOTES = 6;
const NOTE_TICKS = 60;
const TICKS_PER_PIXEL = 12;
const LINE_HEIGHT = 9;

type Note = Point & { rgb: string; text: string; size: number };

function halfWidth({ text, size }: Note): number {
  return (text.length * LETTER_PITCH * size) / 2;
}

/** Words and points that float up from where something happened. */
export class Notes extends Fleeting<Note> {
  constructor() {
    super(MOST_NOTES);
  }

  /** Keeps it inside the field, and lifts it clear of any note that it would be written over. */
  post(note: Note, fieldWidth: number): void {
    const half = halfWidth(note);
    const x = clamp(note.x, half, fieldWidth - half);
    let { y } = note;
    for (const other of this.live.toSorted((a, b) => b.y - a.y)) {
      const top = other.y - other.age / TICKS_PER_PIXEL;
      const isLevel = y < other.y + LINE_HEIGHT * other.size && y + LINE_HEIGHT * note.size > top;
      if (isLevel && Math.abs(x - other.x) < half + halfWidth(other))
        y = top - LINE_HEIGHT * note.size;
    }
    this.add({ ...note, x, y }, NOTE_TICKS);
  }

  draw(painter: Painter, isCalm: boolean): void {
    for (const note of this.live) {
      const { text, x, y, rgb, size, age } = note;
      const at = { x, y: y - 3 - (isCalm ? 0 : age / TICKS_PER_PIXEL) };
      painter.faded(fadeOut(note, 15), () => write(painter, text, at, { rgb, size, anchor: 0.5 }));
    }
  }
}
