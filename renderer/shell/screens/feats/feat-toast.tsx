import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { live } from '../../session/flow';
import { MENU_SOUNDS } from '../../sound/menu-sounds';
import { speaker } from '../../sound/speaker';
import { hasPlayers } from '../../state/belongings';
import { nameOfPerson } from '../../state/people';
import { FeatBadge } from './feat-parts';

const SHOWN_MS = 3500;

/** Names each feat as it is earned in play, one at a time. */
export function FeatToast(): VNode | null {
  const run = live.value;
  const shown = run?.feats.news.value.at(0);
  useEffect(() => {
    if (!run || !shown) return;
    const dismiss = (): void => {
      run.feats.news.value = run.feats.news.value.filter((news) => news !== shown);
    };
    speaker.play(MENU_SOUNDS.feat);
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => {
      clearTimeout(timer);
      dismiss();
    };
  }, [shown]);
  if (!run || !shown) return null;
  const { feat, earners } = shown;
  const isOneOfMany = hasPlayers.value && earners.length < run.feats.people.length;
  return (
    <p key={feat.id} class="feat-toast" role="status">
      <FeatBadge game={run.game} feat={feat} isEarned />
      <span>
        {isOneOfMany ? <bdi>{earners.map(nameOfPerson).join(' & ')}</bdi> : 'Feat earned'}
        <b>{feat.name}</b>
      </span>
    </p>
  );
}
