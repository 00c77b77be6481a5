// What goes into a player's game in one tick, and what comes out.
import type { Point, Size } from '#engine/geometry';
import { clamp } from '#engine/maths';

export const SCREEN: Size = { width: 320, height: 180 };

const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  fire: ['Space', 'KeyZ'],
  action: ['KeyX', 'KeyE'],
};
export const BUTTONS = Object.keys(KEYS);

/** `buttons` has a bit for each of `BUTTONS`. */
export type GameInput = [buttons: number, pointerX: number, pointerY: number];
export const NO_INPUT: GameInput = [0, SCREEN.width / 2, SCREEN.height / 2];

export function gameInput(keys: ReadonlySet<string>, { x, y }: Point): GameInput {
  const buttons = Object.values(KEYS).reduce(
    (bits, codes, place) => bits | (Number(codes.some((code) => keys.has(code))) << place),
    0,
  );
  return [buttons, clamp(Math.round(x), 0, SCREEN.width), clamp(Math.round(y), 0, SCREEN.height)];
}

export function isGameKey(code: string): boolean {
  return Object.values(KEYS).some((codes) => codes.includes(code));
}

export type Shape =
  | [kind: 'clear', top: string, bottom: string]
  | [kind: 'rect' | 'frame' | 'circle' | 'ring' | 'line' | 'polygon', colour: string, ...number[]]
  | [
      kind: 'sprite',
      colour: string,
      art: string,
      x: number,
      y: number,
      angle: number,
      scale: number,
      flip: boolean,
    ]
  | [kind: 'text', colour: string, words: string, x: number, y: number, size: number]
  | [kind: 'camera', x: number, y: number]
  | [kind: 'opacity', share: number];

export interface GameFrame {
  shapes: Shape[];
  /** A sound's name, or a note's pitch. */
  sounds: (string | number)[];
  /** Null in a game that has never added to it. */
  score: number | null;
  /** The words of `gameOver`, once that has been called. */
  ending: string | null;
}

export const BLANK_FRAME: GameFrame = { shapes: [], sounds: [], score: null, ending: null };

const ENDING_TICKS = 45;

/** After an ending, waits for a moment and then for a new press of fire. */
export class AgainWait {
  private ticks = 0;
  private wasHeld = true;

  /** Once a tick. Says whether to play again. */
  pass([buttons]: GameInput): boolean {
    const isHeld = (buttons & (1 << BUTTONS.indexOf('fire'))) !== 0;
    const isPressed = isHeld && !this.wasHeld;
    this.wasHeld = isHeld;
    return ++this.ticks > ENDING_TICKS && isPressed;
  }
}

export const AGAIN_PROMPT = 'Press fire to play again';
