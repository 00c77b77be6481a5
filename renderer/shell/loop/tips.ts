import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Game } from '#games/game';

export type Tip = NonNullable<ReturnType<NonNullable<Game['tip']>>>;

/** Long enough to read, however briefly the move would help. */
const LEAST_TICKS = 2.5 * TICKS_PER_SECOND;
/** For each tip in a whole run: someone who has ignored it this long does not want it. */
const MOST_TICKS = 15 * TICKS_PER_SECOND;

/** The tip that one player is shown. */
export class Tips {
  readonly shown = signal<Tip | null>(null);
  private shownTicks = 0;
  private readonly totalTicks = new Map<string, number>();

  /** Call it once a tick, with what the game would say now. */
  update(tip: Tip | null): void {
    const shown = this.shown.value;
    if (shown) this.totalTicks.set(shown.label, this.totalOf(shown) + 1);
    if (shown && ++this.shownTicks < LEAST_TICKS) return;
    const next = tip && this.totalOf(tip) < MOST_TICKS ? tip : null;
    if (next?.label === shown?.label) return;
    this.shown.value = next;
    this.shownTicks = 0;
  }

  private totalOf({ label }: Tip): number {
    return this.totalTicks.get(label) ?? 0;
  }
}
