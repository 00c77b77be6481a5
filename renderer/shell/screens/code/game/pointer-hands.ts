import type { GameInput } from '#code/game/screen';
import { gameInput, SCREEN } from '#code/game/screen';
import type { Point } from '#engine/geometry';

/** How far a finger must slide to push a direction, in the game's own units. */
const SLIDE = 6;

/** The mouse or a finger on a game's picture. Either fires, and a sliding finger is also a stick. */
export class PointerHands {
  private at: Point = { x: SCREEN.width / 2, y: SCREEN.height / 2 };
  private touchedAt: Point | null = null;
  private isDown = false;
  private wasTapped = false;

  constructor(canvas: HTMLCanvasElement) {
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      this.at = {
        x: ((clientX - left) / width) * SCREEN.width,
        y: ((clientY - top) / height) * SCREEN.height,
      };
    };
    canvas.addEventListener('pointermove', follow);
    canvas.addEventListener('pointerdown', (event) => {
      canvas.setPointerCapture(event.pointerId);
      follow(event);
      this.isDown = this.wasTapped = true;
      this.touchedAt = event.pointerType === 'mouse' ? null : this.at;
    });
    canvas.addEventListener('lostpointercapture', () => this.letGo());
  }

  /** Forgets a press that was not meant for the game. */
  clear(): void {
    this.letGo();
    this.wasTapped = false;
  }

  /** One tick's input, of the pointer together with these keys. */
  read(keys: Iterable<string>): GameInput {
    const held = new Set(keys);
    if (this.isDown || this.wasTapped) held.add('Space');
    this.wasTapped = false;
    const from = this.touchedAt ?? this.at;
    const [across, down] = [this.at.x - from.x, this.at.y - from.y];
    if (Math.abs(across) > SLIDE) held.add(across < 0 ? 'ArrowLeft' : 'ArrowRight');
    if (Math.abs(down) > SLIDE) held.add(down < 0 ? 'ArrowUp' : 'ArrowDown');
    return gameInput(held, this.at);
  }

  private letGo(): void {
    this.isDown = false;
    this.touchedAt = null;
  }
}
