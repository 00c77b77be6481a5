import { signal } from '@preact/signals';
import type { Saved } from '#formats/bridge';
import type { SaveState } from '../../session/run-session';

/** Writes at once, one write at a time, until the disk has the latest. */
export class Autosave<Body> {
  /** Null until there has been something to save. */
  readonly state = signal<SaveState | null>(null);
  private waiting: Body | null = null;
  private unsaved: Body | null = null;
  private isWriting = false;

  constructor(
    private readonly write: (body: Body) => Promise<Saved | { refusal: string }>,
    private readonly onRefusal: (refusal: string) => void,
  ) {}

  save(body: Body): void {
    this.waiting = body;
    if (this.state.peek() !== 'failed') this.state.value = 'saving';
    if (!this.isWriting) void this.flush();
  }

  /** The store keeps trying by itself. This finds out whether it has succeeded. */
  askAgain(): void {
    if (this.unsaved !== null && !this.isWriting) this.save(this.unsaved);
  }

  private async flush(): Promise<void> {
    this.isWriting = true;
    let isSaved = false;
    for (let body = this.waiting; body !== null; body = this.waiting) {
      this.waiting = null;
      const answer = await this.write(body);
      if ('refusal' in answer) this.onRefusal(answer.refusal);
      isSaved = 'saved' in answer && answer.saved;
      this.unsaved = 'saved' in answer && !isSaved ? body : null;
    }
    this.isWriting = false;
    this.state.value = isSaved ? 'saved' : 'failed';
  }
}
