import type { VNode } from 'preact';
import type { Result } from '#formats/run';
import { beats } from '#formats/run';
import { HOUSE_BOTS } from '#runs/house';
import { HouseFace } from '../../house/house-face';
import type { Ladder } from '../../house/ladder';
import { Icon } from '../../ui/icon';

/** The house's five, with a tick on each that this run has beaten. */
export function HouseTally({ ladder, result }: { ladder: Ladder; result: Result }): VNode {
  const beaten = ladder.rungs.value.map((run) => beats(result, run.result));
  const count = beaten.filter(Boolean).length;
  const words = `${count} of ${HOUSE_BOTS.length} bots beaten`;
  return (
    <p class="house-tally">
      <span>
        {HOUSE_BOTS.map(({ name }, rung) => (
          <span key={name} title={name} data-beaten={beaten.at(rung) ?? false}>
            <HouseFace name={name} />
            {beaten.at(rung) && <Icon name="check" />}
          </span>
        ))}
      </span>
      <small>
        {ladder.awaited.value && count === beaten.length ? 'The bots are playing' : words}
      </small>
    </p>
  );
}
