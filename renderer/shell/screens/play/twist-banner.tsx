import type { VNode } from 'preact';
import { twistNamed } from '#runs/twists';
import { live } from '../../session/flow';

/** Names the run's twist while play opens. */
export function TwistBanner(): VNode | null {
  const run = live.value;
  const plan = run?.session.plan.peek();
  const twist = run && plan && twistNamed(run.game, plan.mode, plan.start.setup.twist);
  if (!twist) return null;
  return (
    <p class="tip twist-banner" role="status">
      <b>{twist.name}</b>
      {twist.blurb}
    </p>
  );
}
