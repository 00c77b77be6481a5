import type { VNode } from 'preact';
import { rebuilding } from '../../state/store';
import { Meter } from '../../ui/fields';

/** Stands where a list of runs will be, for as long as that list is being made again. */
export function Rebuilding(): VNode | null {
  if (rebuilding.value === null) return null;
  const { done, total } = rebuilding.value;
  return (
    <div class="column rebuilding">
      <small>
        Sorting your runs: {done.toLocaleString()} of {total.toLocaleString()}
      </small>
      <Meter label="Sorting your runs" share={done / total} />
    </div>
  );
}
