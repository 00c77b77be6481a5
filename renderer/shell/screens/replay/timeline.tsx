import type { VNode } from 'preact';
import { TICKS_PER_SECOND } from '#formats/limits';
import { formatTicks } from '../../ui/format';
import type { Replay } from './replay';

/** Marks closer than one part in this many would only lie on top of each other. */
const MARK_PLACES = 300;
const LEAST_STRIDE_TICKS = 2 * TICKS_PER_SECOND;

function shareOf(tick: number, { run }: Replay): number {
  return tick / Math.max(1, run.tape.ticks);
}

function Marks({ replay }: { replay: Replay }): VNode {
  const places = new Map(
    replay.milestones.value.map((mark) => [
      `${mark.kind}${Math.round(shareOf(mark.tick, replay) * MARK_PLACES)}`,
      mark,
    ]),
  );
  return (
    <div class="marks" aria-hidden="true">
      {[...places].map(([place, { tick, label, kind }]) => (
        <i
          key={place}
          class={kind}
          title={label}
          style={{ left: `${shareOf(tick, replay) * 100}%` }}
          onClick={() => replay.seek(tick)}
        />
      ))}
    </div>
  );
}

function Scrubber({ replay }: { replay: Replay }): VNode {
  const { ticks } = replay.run.tape;
  const tick = replay.tick.value;
  const percentAt = (at: number): string => `${(shareOf(at, replay) * 100).toFixed(1)}%`;
  return (
    <input
      type="range"
      min={0}
      max={ticks}
      step={1}
      value={tick}
      aria-label="Timeline"
      aria-valuetext={formatTicks(tick)}
      data-stride={Math.max(LEAST_STRIDE_TICKS, Math.round(ticks / 60))}
      style={{ '--filled': percentAt(tick), '--indexed': percentAt(replay.indexedTicks.value) }}
      onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
    />
  );
}

function Position({ replay }: { replay: Replay }): VNode {
  const { tick, indexedTicks, run } = replay;
  const indexed = shareOf(indexedTicks.value, replay);
  return (
    <span
      class="position"
      data-tick={tick.value}
      data-indexed={indexedTicks.value === run.tape.ticks}
    >
      {formatTicks(tick.value)} / {formatTicks(run.tape.ticks)}
      <small>
        {indexedTicks.value < run.tape.ticks
          ? `indexing ${Math.floor(indexed * 100)}%`
          : `tick ${tick.value}`}
      </small>
    </span>
  );
}

export function Timeline({ replay }: { replay: Replay }): VNode {
  return (
    <>
      <div class="timeline">
        <Marks replay={replay} />
        <Scrubber replay={replay} />
      </div>
      <Position replay={replay} />
    </>
  );
}
