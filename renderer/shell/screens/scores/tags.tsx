import type { VNode } from 'preact';
import type { Mark, RunSummary } from '#formats/run';
import { isHouseRun } from '../../house/ladder';
import { requireGame } from '#games/catalogue';
import { twistNamed } from '#runs/twists';
import { live } from '../../session/flow';
import { Icon } from '../../ui/icon';
import './tags.css';

const MARK_NAMES: Record<Mark, string> = {
  assisted: 'Assisted',
  xray: 'X-ray',
  practice: 'Practice',
  workshop: 'Workshop',
  bot: 'Bot',
  cup: 'Cup',
};

/** A stored run, or the plan of one. */
type Tagged = Pick<RunSummary, 'marks' | 'daily' | 'variant'> &
  Partial<Pick<RunSummary, 'id' | 'origin' | 'result' | 'level'>>;

export function Tags({ run }: { run: Tagged }): VNode {
  const isHouse = isHouseRun(run);
  const tags = [
    ...(run.origin === 'guest' ? ['Guest'] : []),
    ...(run.daily === null ? [] : ['Daily']),
    ...run.marks.map((mark) => MARK_NAMES[mark]),
    ...(run.level ? [run.level.name] : []),
    ...(run.variant === null ? [] : [run.variant]),
  ];
  return (
    <>
      {run.result && run.result.wonAt !== null && (
        <span class="tag won">
          <Icon name="crown" /> Won
        </span>
      )}
      {isHouse && <span class="tag house">House bot</span>}
      {!isHouse &&
        tags.map((tag, place) => (
          <bdi key={place} class="tag">
            {tag}
          </bdi>
        ))}
    </>
  );
}

export function TwistTag({
  run,
}: {
  run: Pick<RunSummary, 'game' | 'mode' | 'setup'>;
}): VNode | null {
  const twist = twistNamed(requireGame(run.game), run.mode, run.setup.twist);
  return twist ? <bdi class="tag">{twist.name}</bdi> : null;
}

/** Says, in play and in the pause menu, when the run is not an ordinary ranked one. */
export function LiveTags(): VNode | null {
  const plan = live.value?.session.plan.value;
  if (!plan) return null;
  const twist = twistNamed(requireGame(plan.game), plan.mode, plan.start.setup.twist);
  if (plan.marks.length === 0 && plan.daily === null && !plan.level && !twist) return null;
  return (
    <p class="live-tags">
      <Tags run={plan} />
      {twist && <span class="tag">{twist.name}</span>}
    </p>
  );
}
