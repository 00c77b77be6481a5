import type { FeatRecords } from '#formats/feats';
import { FeatTracker } from '#runs/feat-tracker';
import { featKey, featsOf, standingIn, withDeed } from '#runs/feats';

const DEED = { isAssisted: false, date: '2027-01-01', attempt: '0'.repeat(16) };

/** One player's feats in one game, over several runs. */
export class Career {
  constructor(
    readonly game,
    public records: FeatRecords = {},
  ) {}

  get standings() {
    return featsOf(this.game).map((feat) => standingIn(this.records, this.game, feat));
  }

  get earned() {
    return this.standings.filter(({ isEarned }) => isEarned).map(({ feat }) => feat.id);
  }

  /** A watcher for one run. `onGain` hears of each feat earned, and each new find for a collection. */
  watch(plan, onGain?) {
    const tracker = new FeatTracker(this.game, plan);
    const credit = ({ feat, reach }) => {
      const before = standingIn(this.records, this.game, feat);
      const { record, isNews } = withDeed(before, { reach, ...DEED });
      this.records = { ...this.records, [featKey(this.game, feat)]: record };
      const hasFound = !before.isEarned && record.any.found.length > before.record.any.found.length;
      if (isNews || hasFound) onGain?.(feat.id);
    };
    return {
      onEvent: (event) => tracker.hear(event),
      onTick: (state) => tracker.afterTick(state).forEach(credit),
    };
  }
}
