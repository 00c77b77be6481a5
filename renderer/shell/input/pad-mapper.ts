// Learns an unknown pad's layout from its readings, one control at a time.
import type { PadSource } from '#formats/settings';
import type { Binding } from '#engine/controls';
import { PAD } from '#engine/controls';
import { clamp } from '#engine/maths';
import type { RawPad } from './pad-reading';
import { isHatAtRest, levelFrom } from './pad-reading';

export const MAPPED_CONTROLS: readonly Binding[] = [...Object.values(PAD), 'Pad10', 'Pad11'];
/** A pad that lacks a control has no way to say so, except by waiting. */
export const SKIP_MS = 5000;
/** A trigger passes its first resting place on the way to its real one, so rest must last. */
const SETTLE_MS = 120;
/** An axis that stays put this long is not being held: it has found where it rests. */
const STUCK_MS = 2500;
const JITTER = 0.1;

export class PadMapper {
  readonly layout: Record<Binding, PadSource> = {};
  /** How many controls have been answered or skipped. */
  done = 0;
  /** The control that the last press already stands for, if it was refused. */
  takenBy: Binding | null = null;

  /** Null until the pad has first been seen at rest. */
  private atRest: RawPad | null = null;
  private pushed: PadSource | null = null;
  private still: { reading: RawPad; since: number };
  private askedAt: number;

  constructor(first: RawPad, now: number) {
    this.still = { reading: first, since: now };
    this.askedAt = now;
  }

  get wanted(): Binding | undefined {
    return MAPPED_CONTROLS.at(this.done);
  }

  get isHeld(): boolean {
    return this.pushed !== null;
  }

  skip(now: number): void {
    this.done++;
    this.askedAt = now;
    this.takenBy = null;
  }

  read(pad: RawPad, now: number): void {
    if (differs(pad, this.still.reading)) this.still = { reading: pad, since: now };
    const stillMs = now - this.still.since;
    if (this.atRest === null) {
      // The button that opened the screen may still be down.
      const isUp = pad.buttons.every(({ value }) => value < 0.5);
      if (stillMs >= (isUp ? SETTLE_MS : STUCK_MS)) this.atRest = pad;
    } else if (this.pushed === null) {
      this.pushed = findPushed(this.atRest, pad);
      if (this.pushed === null && stillMs >= SETTLE_MS) this.atRest = restingAs(this.atRest, pad);
      if (this.pushed === null && now - this.askedAt >= SKIP_MS) this.skip(now);
    } else if (levelFrom(pad, this.pushed) < 0.3 && stillMs >= SETTLE_MS) {
      this.answer(this.pushed, pad, now);
    } else if (stillMs >= STUCK_MS) this.settle(pad, now);
  }

  private answer(pushed: PadSource, pad: RawPad, now: number): void {
    // Only now is it known where a trigger rests.
    const isAxis = pushed.kind === 'axis' && !isHatAtRest(pushed.rest);
    const source = isAxis ? { ...pushed, rest: whole(pad.axes[pushed.index]) } : pushed;
    const owner = MAPPED_CONTROLS.find((control) => isSame(this.layout[control], source));
    this.settle(pad, now);
    // Once it is known, the button that chooses works the lit Skip button.
    if (owner === PAD.a) return this.skip(now);
    this.takenBy = owner ?? null;
    if (owner !== undefined || this.wanted === undefined) return;
    this.layout[this.wanted] = source;
    this.done++;
  }

  private settle(pad: RawPad, now: number): void {
    this.atRest = pad;
    this.pushed = null;
    this.askedAt = now;
  }
}

/** The `| 0` turns -0 into 0. */
function whole(value: number): number {
  return Math.round(value) | 0;
}

/** A control that was taken for stuck rests at 0 after all, and a hat out of range. */
function restingAs(before: RawPad, now: RawPad): RawPad {
  return {
    ...before,
    axes: before.axes.map((rest, index) => {
      const value = now.axes[index];
      return Math.abs(value) < JITTER || isHatAtRest(value) ? value : rest;
    }),
    buttons: before.buttons.map((rest, index) =>
      now.buttons[index].value === 0 ? { value: 0 } : rest,
    ),
  };
}

function differs(a: RawPad, b: RawPad): boolean {
  return (
    a.axes.some((value, index) => Math.abs(value - b.axes[index]) > JITTER) ||
    a.buttons.some(({ value }, index) => Math.abs(value - b.buttons[index].value) > JITTER)
  );
}

function isSame(a: PadSource | undefined, b: PadSource): boolean {
  return a?.kind === b.kind && a.index === b.index && Math.abs(a.full - b.full) < JITTER;
}

/** The control that has been pushed since `atRest` was read, if there is one. */
function findPushed(atRest: RawPad, now: RawPad): PadSource | null {
  const button = now.buttons.findIndex(
    ({ value }, index) => value - atRest.buttons[index].value > 0.6,
  );
  if (button >= 0) return { kind: 'button', index: button, rest: 0, full: 1 };
  for (const [index, value] of now.axes.entries()) {
    const rest = atRest.axes[index];
    if (isHatAtRest(value)) continue;
    if (isHatAtRest(rest)) return { kind: 'axis', index, rest: clamp(rest, -4, 4), full: value };
    const hasCrossed = Math.abs(value) > 0.7 && Math.sign(value) !== whole(rest);
    if (hasCrossed) return { kind: 'axis', index, rest: whole(rest), full: Math.sign(value) };
  }
  return null;
}
