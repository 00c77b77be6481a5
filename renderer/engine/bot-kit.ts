import type { Body } from './body';
import type { Circle, Point } from './geometry';
import type { PlayerInput } from './input';

/** `use` is what a player types, such as `circle(x, y, radius)` or `world.me.x`. */
export interface HelpEntry {
  use: string;
  text: string;
}

export interface HelpTopic {
  title: string;
  entries: readonly HelpEntry[];
}

/** What a player's bot asked for in one tick. A button is 0 or 1. */
type Presses = Partial<Record<string, number>>;

/** Lets players write bots for a game. Their code relies on every name here: add, but never change. */
export interface BotKit<State> {
  /** The parts of `world` that seldom change, such as walls. Only a new object is sent to the bot. */
  scenery(state: Readonly<State>): object;
  /** The things in any one of its lists must all have the same parts, with no list among them. */
  world(state: Readonly<State>, player: number): object;
  /** One sentence on each part of `world`, by its name. Braces list a thing's parts: `{ x, y }`. */
  worldHelp: Record<string, string>;
  actions: Record<string, { kind: 'number' | 'button'; text: string }>;
  /** `input` already holds `moveX`, `moveY` and `aim`. This adds the rest. */
  press(input: PlayerInput, presses: Presses, state: Readonly<State>, player: number): void;

  /** Under ten lines. */
  starter: string;
  /** Each is the whole bot so far, and does better than the one before. */
  steps: readonly { title: string; text: string; code: string }[];
  /** A trial plays this long, and then compares `measure`, of which more is better. */
  trial: { ticks: number; label: string; measure(state: Readonly<State>): number };
}

/** A tenth of a pixel is plenty for a bot, and short numbers are easier to read in its console. */
export function rough(value: number, parts = 10): number {
  return Math.round(value * parts) / parts;
}

export function seenAt({ x, y }: Point): Point {
  return { x: rough(x), y: rough(y) };
}

/** A moving thing as every game's bots see it. `dx` and `dy` are its last step. */
export function seenMoving(
  { x, y, lastX, lastY, radius }: Body & Circle,
  kind?: string,
): Circle & { dx: number; dy: number; kind?: string } {
  const [dx, dy] = [rough(x - lastX, 100), rough(y - lastY, 100)];
  return { x: rough(x), y: rough(y), dx, dy, radius: rough(radius), kind };
}

/** What a game that is played with two sticks says of the usual actions. */
export const TWIN_STICK_ACTIONS = {
  moveX: { kind: 'number', text: 'From -1 (left) to 1 (right).' },
  moveY: { kind: 'number', text: 'From -1 (up) to 1 (down).' },
  aim: {
    kind: 'number',
    text: 'In radians: 0 is right, and Math.PI / 2 is down. It stays as it was left.',
  },
  fire: { kind: 'button', text: 'true to fire.' },
} as const;
