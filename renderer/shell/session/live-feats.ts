import { signal } from '@preact/signals';
import type { BaseEvent, BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import type { Feat } from '#games/goals';
import type { Advance, Tracks } from '#runs/feat-tracker';
import { FeatTracker } from '#runs/feat-tracker';
import { featKey, standingIn, withDeed } from '#runs/feats';
import type { Plan } from '#runs/plan';
import type { Who } from '../state/belongings';
import { noteProgress, PARTNER, progressOf, saveProgress } from '../state/belongings';
import { today } from '../ui/format';

interface FeatRun {
  game: Game;
  attempt: string;
  /** As it is now: a run may become assisted on the way. */
  plan(): Plan;
  /** One for each seat. */
  people: readonly Who[];
  /** Of the part that was played before a Continue. */
  tracks?: Tracks;
}

export interface FeatNews {
  feat: Feat;
  earners: readonly Who[];
}

/** Writes what a live run reaches into its players' progress. */
export class LiveFeats {
  /** Waiting to be shown in play, the oldest first. */
  readonly news = signal<readonly FeatNews[]>([]);
  readonly people: readonly Who[];

  private readonly tracker: FeatTracker;

  constructor(private readonly run: FeatRun) {
    this.people = run.people;
    this.tracker = new FeatTracker(run.game, run.plan(), run.tracks);
    // A crash keeps the run, which is saved often, but may have lost the progress that it made.
    this.credit(this.tracker.advances);
  }

  /** Those that this run can earn. */
  get within(): readonly Feat[] {
    return this.tracker.feats;
  }

  hear(event: BaseEvent): void {
    this.tracker.hear(event);
  }

  afterTick(state: BaseState): void {
    this.credit(this.tracker.afterTick(state));
  }

  private credit(advances: readonly Advance[]): void {
    if (advances.length === 0) return;
    const { game, attempt } = this.run;
    const circumstances = { isAssisted: this.run.plan().marks.length > 0, date: today(), attempt };
    const earners = new Map<Feat, Who[]>();
    for (const { feat, seat, reach } of advances) {
      const who = this.people[seat];
      if (who === PARTNER) continue;
      const { feats } = progressOf(who);
      const before = standingIn(feats, game, feat);
      if (before.isEarned && !before.isAssisted) continue;
      const { record, isNews } = withDeed(before, { reach, ...circumstances });
      noteProgress({ feats: { ...feats, [featKey(game, feat)]: record } }, who);
      if (isNews) earners.set(feat, [...(earners.get(feat) ?? []), who]);
    }
    if (earners.size === 0) return;
    const fresh = [...earners].map(([feat, people]) => ({ feat, earners: people }));
    this.news.value = [...this.news.peek(), ...fresh];
    void saveProgress();
  }
}
