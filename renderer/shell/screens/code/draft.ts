import { computed, signal } from '@preact/signals';
import type { Piece } from '#code/piece';
import { withCode } from '#code/piece';
import type { Made } from '../../state/creations';
import { notify } from '../../state/notices';
import { pieces } from './pieces';

/** How long typing must pause before the code is saved and run. */
const SETTLE_MS = 450;

const drafts = new Map<string, Draft>();

/** A piece can be open on two screens of the way back. With two drafts, the older would undo the newer. */
export function draftOf(made: Made<Piece>): Draft {
  const draft = drafts.get(made.id) ?? new Draft(made);
  drafts.set(made.id, draft);
  return draft;
}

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

  /** A visitor's is not `isStored`. */
  constructor(
    private readonly made: Made<Piece>,
    private readonly isStored = true,
  ) {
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
    if (this.isStored) void this.save(piece);
    this.piece.value = piece;
  }

  private async save(piece: Piece): Promise<void> {
    const answer = await pieces.save(piece, this.made.id);
    if ('refusal' in answer) notify(answer.refusal, 'warning');
    this.isSaved.value = 'saved' in answer && answer.saved;
  }
}
