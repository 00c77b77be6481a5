/** A seek replays fewer ticks than this, until a long run outgrows the memory budget. */
const CLOSEST_TICKS = 30;
const BUDGET_BYTES = 64 * 1024 * 1024;

/** Evenly spaced moments of a run. Over budget, every second one is dropped and the spacing doubles. */
export class Snapshots<Moment> {
  spacingTicks = CLOSEST_TICKS;
  bytes = 0;
  private kept: { moment: Moment; bytes: number }[];

  constructor(
    first: Moment,
    private readonly budgetBytes = BUDGET_BYTES,
  ) {
    this.kept = [{ moment: first, bytes: 0 }];
  }

  get dueTick(): number {
    return this.kept.length * this.spacingTicks;
  }

  /** Takes the moment at `dueTick`. */
  keep(moment: Moment, bytes: number): void {
    this.kept.push({ moment, bytes });
    this.bytes += bytes;
    while (this.bytes > this.budgetBytes) {
      this.kept = this.kept.filter((_, place) => place % 2 === 0);
      this.bytes = this.kept.reduce((sum, each) => sum + each.bytes, 0);
      this.spacingTicks *= 2;
    }
  }

  /** For a run that goes another way after this tick. */
  forgetAfter(tick: number): void {
    const dropped = this.kept.splice(Math.floor(tick / this.spacingTicks) + 1);
    for (const { bytes } of dropped) this.bytes -= bytes;
  }

  lastUpTo(tick: number): Moment {
    return this.kept[Math.min(this.kept.length - 1, Math.floor(tick / this.spacingTicks))].moment;
  }
}
