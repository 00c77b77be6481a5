import { computed, signal } from '@preact/signals';
import type { Piece } from '#code/piece';
import { withCode } from '#code/piece';
import type { Made } from '../../state/creations';
import { notify } from '../../state/notices';
import { pieces } from './pieces';

/** How long typing must pause before the code is saved and run. */
const SETTLE_MS = 450;

/** A piece that is being worked on. It is always saved before it is run. */
export class Draft {
  readonly piece;
  /** What the editor holds, which is ahead of the piece while someone types. */
  readonly typed;
  /** The code to run, or null while it is a stranger's. */
  readonly runnable = computed(() => (this.piece.value.mayRun ? this.piece.value.code : null));
  /** Null until there has been something to save. */
  readonly isSaved = signal<boolean | null>(null);
  private timer = 0;
  private isUntouched = true;

  constructor(private readonly made: Made<Piece>) {
    this.piece = signal(made.body);
    this.typed = signal(made.body.code);
  }

  type(code: string): void {
    this.typed.value = code;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.settle(), SETTLE_MS);
  }

  /** Takes what has been typed now, without waiting for a pause. */
  settle(isMilestone = this.isUntouched): void {
    clearTimeout(this.timer);
    const [piece, code] = [this.piece.peek(), this.typed.peek()];
    if (code === piece.code) return;
    this.isUntouched = false;
    this.change(withCode(piece, code, new Date(), isMilestone));
  }

  /** Puts other code in the editor, and keeps the present code as a version. */
  replace(code: string): void {
    this.settle();
    this.typed.value = code;
    this.settle(true);
  }

  change(change: Partial<Piece>): void {
    const piece = { ...this.piece.peek(), ...change };
    void pieces.save(piece, this.made.id).then((answer) => {
      if ('refusal' in answer) notify(answer.refusal, 'warning');
      this.isSaved.value = 'saved' in answer && answer.saved;
    });
    this.piece.value = piece;
  }
}
