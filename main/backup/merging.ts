import type { MergePreview } from '#formats/backup';
import type { Dropped, Report, Saved } from '#formats/bridge';
import { Refusal } from '#formats/refusal';
import type { Storage } from '../storage/storage';
import { carryOut, planMerge } from './merge';
import type { OtherArcade } from './other-arcade';
import { nameOf, openOtherArcade } from './other-arcade';

interface Offer {
  source: Dropped;
  opening?: Promise<OtherArcade>;
  withdrawal: AbortController;
}

/** The one arcade that is waiting to be brought in, from its arrival to the player's answer. */
export class Merging {
  private offer: Offer | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly report: (report: Report) => void,
  ) {}

  receive(source: Dropped): void {
    this.dismiss();
    this.offer = { source, withdrawal: new AbortController() };
    this.report({ type: 'arcadeWaiting', name: nameOf(source) });
  }

  async preview(): Promise<MergePreview | { refusal: string }> {
    return this.withOffer(async (other) => (await planMerge(this.storage, other)).preview);
  }

  /** It is planned afresh, since this arcade may have changed while the preview was shown. */
  merge(): Promise<Saved | { refusal: string }> {
    return this.withOffer(async (other, signal) =>
      carryOut(this.storage, await planMerge(this.storage, other), {
        signal,
        onStores: (stores) => this.report({ type: 'storesMerged', stores }),
        onStep: (done, total) => this.report({ type: 'merging', share: done / total }),
      }),
    );
  }

  /** Stops a merge that is under way. What has come in stays. */
  dismiss(): void {
    this.offer?.withdrawal.abort();
    this.offer = null;
  }

  private async withOffer<Answer>(
    work: (other: OtherArcade, signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer | { refusal: string }> {
    const { offer } = this;
    if (offer === null) return { refusal: 'Choose the backup or the folder again.' };
    try {
      return await work(
        await (offer.opening ??= openOtherArcade(offer.source)),
        offer.withdrawal.signal,
      );
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  }
}
