import { signal } from '@preact/signals';
import { clamp } from '#engine/maths';
import type { Offer } from '#games/game';
import type { OfferCommand } from '../input/hands';

/** How long a player's hands must be off the fire button before a press of it picks a card. */
export const QUIET_TICKS = 36;

/** One player's way through one offer. */
export class OpenOffer {
  /** A card's place, or one past the last for the extra button. */
  readonly cursor = signal(0);
  readonly isReady = signal(false);
  readonly answer = signal<number | null>(null);
  private quietTicks = 0;

  constructor(
    readonly player: number,
    readonly offer: Offer,
  ) {}

  /** Call it once a tick. Once the offer is ready, it stays so. */
  wait(isFiring: boolean): void {
    this.quietTicks = isFiring ? 0 : this.quietTicks + 1;
    if (this.quietTicks >= QUIET_TICKS) this.isReady.value = true;
  }

  waitAfresh(): void {
    this.quietTicks = 0;
    this.isReady.value = false;
  }

  get isAnswerable(): boolean {
    return this.isReady.value && this.answer.value === null;
  }

  pick(place: number): void {
    const { options, extra } = this.offer;
    if (!this.isAnswerable) return;
    this.cursor.value = place;
    this.answer.value = (options.at(place) ?? extra)?.choice ?? null;
  }

  obey(command: OfferCommand): void {
    if (!this.isAnswerable) return;
    const { options, extra } = this.offer;
    const [at, last] = [this.cursor.value, options.length - (extra ? 0 : 1)];
    if (command === 'confirm') return this.pick(at);
    const isAtExtra = at === options.length;
    const to = { left: at - 1, right: at + 1, up: isAtExtra ? 0 : at, down: extra ? last : at };
    this.cursor.value = clamp(to[command], 0, last);
  }
}

/** The offers that play waits for. All players answer at once, each in their own time. */
export class Offers {
  /** One that has been answered stays for as long as another has not. */
  readonly shown = signal<readonly OpenOffer[]>([]);
  private readonly sent = new WeakSet<OpenOffer>();

  get areOpen(): boolean {
    return this.shown.value.length > 0;
  }

  /** The answers that the rules have not had yet. Each is given once. */
  takeAnswers(): [player: number, choice: number][] {
    return this.shown.value.flatMap((open) => {
      if (open.answer.value === null || this.sent.has(open)) return [];
      this.sent.add(open);
      return [[open.player, open.answer.value]];
    });
  }

  /** Call it after each tick, with what the game now asks of each player. */
  renew(pending: readonly (Offer | null)[]): void {
    if (pending.every((offer) => offer === null)) {
      if (this.areOpen) this.shown.value = [];
      return;
    }
    this.shown.value = pending.flatMap((offer, player) => {
      const before = this.shown.value.find((open) => open.player === player);
      const wasSent = before !== undefined && this.sent.has(before);
      if (offer === null) return wasSent ? [before] : [];
      const isSame = !wasSent && JSON.stringify(before?.offer) === JSON.stringify(offer);
      return [before && isSame ? before : new OpenOffer(player, offer)];
    });
  }
}
