// Editing by the keys or a pad: a cursor that steps at a press, and glides while one is held.
import { holds, middleOf } from '#engine/boxes';
import type { Binding } from '#engine/controls';
import { PAD } from '#engine/controls';
import type { Box, Point, Size } from '#engine/geometry';
import type { Direction } from '../../input/commands';
import { COMMANDS, directionOf, means } from '../../input/commands';
import type { Device } from '../../input/device';
import type { Press } from '../../input/presses';
import type { Editing } from './editing';

export const ERASE = ['KeyX', 'Delete', 'Backspace', PAD.x];

const WAYS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
const GLIDE_AFTER_MS = 230;
/** In views a second. */
const GLIDE_SPEED = { first: 0.25, gain: 0.5, most: 0.8 };

/** The middle of a point's tile, if there are tiles. */
export function inTile(point: Point, bounds: Box, tile?: Size): Point {
  if (!tile) return point;
  const middle = (at: number, from: number, side: number): number =>
    from + (Math.floor((at - from) / side) + 0.5) * side;
  return { x: middle(point.x, bounds.x, tile.width), y: middle(point.y, bounds.y, tile.height) };
}

export class Cursor {
  private at: Point | null = null;
  private steering: { device: Device; since: number } | null = null;
  private pressing: { device: Device; binding: Binding } | null = null;
  private lastTime = 0;

  constructor(private readonly editing: Editing) {}

  /** It appears where the pointer was last, if that is in view. */
  show(): void {
    const { camera, pointer, hasCursor } = this.editing;
    const last = hasCursor.peek() && this.at ? this.at : (pointer ?? this.at);
    this.moveTo(last && holds(camera.view, last) ? last : middleOf(camera.view));
  }

  hide(): void {
    const { editing } = this;
    if (this.pressing) editing.edit.release();
    this.pressing = this.steering = null;
    if (editing.hasCursor.peek()) editing.pointer = null;
    editing.hasCursor.value = false;
  }

  /** False for a press that is not its own, or that pushes past the level's edge to the menus. */
  hear({ binding, device, repeats }: Press): boolean {
    const { editing } = this;
    const direction = directionOf(binding);
    const erases = ERASE.includes(binding);
    if (!direction && !erases && !means(binding, 'confirm')) return false;
    if (repeats) return true;
    this.show();
    if (direction) return this.step(WAYS[direction], device);
    this.pressing = { device, binding };
    editing.press(erases ? editing.eraser : editing.tool.peek(), editing.pointer as Point);
    return true;
  }

  /** Devices announce no releases, so each frame looks. */
  tick(time: number): void {
    const seconds = Math.min(0.05, (time - this.lastTime) / 1000);
    this.lastTime = time;
    if (this.pressing && !this.pressing.device.isDown(this.pressing.binding)) {
      this.pressing = null;
      this.editing.edit.release();
    }
    if (this.steering === null || this.at === null) return;
    const { device, since } = this.steering;
    const push = (direction: Direction): number =>
      Math.max(
        ...COMMANDS[direction].map((key) => Number(device.isDown(key)) * device.strength(key)),
      );
    const [across, down] = [push('right') - push('left'), push('down') - push('up')];
    if (across === 0 && down === 0) this.steering = null;
    const held = (performance.now() - since - GLIDE_AFTER_MS) / 1000;
    if (held < 0) return;
    const { first, gain, most } = GLIDE_SPEED;
    const reach =
      Math.min(most, first + gain * held) * this.editing.camera.view.height * seconds * 1.5;
    this.moveTo({ x: this.at.x + across * reach, y: this.at.y + down * reach });
  }

  private step(way: Point, device: Device): boolean {
    const { piece, pointer } = this.editing;
    const { step, tile = { width: step, height: step } } = piece.editor;
    const from = pointer as Point;
    this.moveTo({ x: from.x + way.x * tile.width, y: from.y + way.y * tile.height });
    this.steering ??= { device, since: 0 };
    this.steering.since = performance.now();
    const to = this.editing.pointer as Point;
    return this.pressing !== null || to.x !== from.x || to.y !== from.y;
  }

  private moveTo(point: Point): void {
    const { editing } = this;
    const { camera, piece } = editing;
    this.at = camera.inBounds(point);
    editing.hasCursor.value = true;
    editing.pointer = inTile(this.at, camera.bounds, piece.editor.tile);
    camera.follow(this.at);
    if (this.pressing) editing.drag(editing.pointer);
  }
}
