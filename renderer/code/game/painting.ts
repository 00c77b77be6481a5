// Paints a game's list of shapes, in the arcade and in an exported page alike.
import { clamp } from '#engine/maths';
import { TAU } from '#engine/trig';
import type { Context } from '#stage/sprite';
import { contextOf } from '#stage/sprite';
import { cssColour, PALETTE } from '../colours';
import type { GameFrame, Shape } from './screen';
import { SCREEN } from './screen';

const MAX_KEPT_SPRITES = 500;
const INKS = new Map(Object.entries(PALETTE).map(([name, colour]) => [name[0], colour]));
const sprites = new Map<string, OffscreenCanvas>();

/** What is written over the game's own picture. */
export interface Caption {
  best: number | null;
  /** Says how to play again, under the ending. */
  prompt: string;
}

export function paintFrame(context: Context, frame: GameFrame, caption?: Caption): void {
  const scale = context.canvas.width / SCREEN.width;
  context.reset();
  context.imageSmoothingEnabled = false;
  context.scale(scale, scale);
  paintShape(context, ['clear', 'coal', 'coal'], scale);
  for (const shape of frame.shapes) paintShape(context, shape, scale);
  const overlay = caption ? captionShapes(frame, caption) : [];
  for (const shape of overlay) paintShape(context, shape, scale);
}

function captionShapes({ score, ending }: GameFrame, { best, prompt }: Caption): Shape[] {
  const [middle, top] = [SCREEN.width / 2, SCREEN.height / 2 - 26];
  const shapes: Shape[] = [
    ['camera', 0, 0],
    ['opacity', 1],
  ];
  if (score !== null) {
    const words = `SCORE ${written(score)}${best === null ? '' : `   BEST ${written(best)}`}`;
    shapes.push(
      ['text', 'coal', words, middle + 0.6, 8.6, 8],
      ['text', 'white', words, middle, 8, 8],
    );
  }
  if (ending !== null) {
    shapes.push(
      ['rect', '#0b0a18d8', 0, top, SCREEN.width, 52],
      ['text', 'yellow', ending, middle, top + 19, 18],
      ['text', 'silver', prompt, middle, top + 39, 8],
    );
  }
  return shapes;
}

function written(score: number): number {
  return Math.round(score * 100) / 100;
}

function paintShape(context: Context, shape: Shape, scale: number): void {
  switch (shape[0]) {
    case 'camera':
      return context.setTransform(scale, 0, 0, scale, -shape[1] * scale, -shape[2] * scale);
    case 'opacity':
      context.globalAlpha = clamp(shape[1], 0, 1);
      return;
    case 'clear':
      return clear(context, cssColour(shape[1]), cssColour(shape[2]));
    case 'sprite': {
      const [, colour, art, x, y, angle, size, flip] = shape;
      const image = spriteOf(art, colour);
      context.save();
      context.translate(x, y);
      context.rotate(angle);
      context.scale(flip ? -size : size, size);
      context.drawImage(image, -image.width / 2, -image.height / 2);
      return context.restore();
    }
    case 'text': {
      const [, colour, words, x, y, size] = shape;
      context.font = `700 ${size}px "Chakra Petch", sans-serif`;
      context.fillStyle = cssColour(colour);
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      return context.fillText(words, x, y);
    }
    default: {
      const [kind, colour, ...numbers] = shape;
      context.fillStyle = context.strokeStyle = cssColour(colour);
      paintOutline(context, kind, numbers);
    }
  }
}

function paintOutline(context: Context, kind: Shape[0], numbers: number[]): void {
  const [x, y, third, fourth] = numbers;
  if (kind === 'rect') return context.fillRect(x, y, third, fourth);
  if (kind === 'frame') return context.strokeRect(x, y, third, fourth);
  context.beginPath();
  if (kind === 'circle' || kind === 'ring') context.arc(x, y, Math.max(0, third), 0, TAU);
  else for (let at = 0; at < numbers.length; at += 2) context.lineTo(numbers[at], numbers[at + 1]);
  if (kind === 'ring' || kind === 'line') context.stroke();
  else context.fill();
}

function clear(context: Context, top: string, bottom: string): void {
  const { width, height } = context.canvas;
  const sky = context.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, top);
  sky.addColorStop(1, bottom);
  context.save();
  context.resetTransform();
  context.fillStyle = top === bottom ? top : sky;
  context.fillRect(0, 0, width, height);
  context.restore();
}

/** A pixel for each letter. A dot is clear, and any sign that is no colour's letter is `colour`. */
function spriteOf(art: string, colour: string): OffscreenCanvas {
  const key = `${colour} ${art}`;
  const kept = sprites.get(key);
  if (kept) return kept;
  const rows = art.trim().split(/\s+/);
  const image = new OffscreenCanvas(Math.max(1, ...rows.map((row) => row.length)), rows.length);
  const context = contextOf(image, false);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      context.fillStyle = INKS.get(row[x]) ?? cssColour(colour);
      if (row[x] !== '.') context.fillRect(x, y, 1, 1);
    }
  });
  if (sprites.size >= MAX_KEPT_SPRITES) sprites.clear();
  sprites.set(key, image);
  return image;
}
