import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RunSession, SaveState } from '../../session/run-session';
import { MENU_SOUNDS } from '../../sound/menu-sounds';
import { speaker } from '../../sound/speaker';
import { ownRuns } from '../../state/people';
import { arcade } from '../../state/store';
import { useKept, useLoaded } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { useBoard } from '../scores/use-board';

const SAVE_WORDS: Record<SaveState, string> = {
  saving: 'Saving…',
  saved: 'Saved',
  failed: 'Not saved yet: still trying',
};
const DATA_SAVED = { saving: undefined, saved: 'true', failed: 'false' };

/** The run's place on its board, and whether it is on disk. */
export function Standing({ session, isRanked }: { session: RunSession; isRanked: boolean }): VNode {
  const run = session.finished.value;
  const standing = useLoaded('place', async () => run && arcade.readPlace(run.id), [run]);
  const isRecord = standing?.place === 1 && run !== null && run.result.score > 0;
  const ownBest = useBoard(run?.board ?? null, ownRuns()).at(0);
  const isOwnBest = run !== null && run.id === ownBest?.id && run.result.score > 0;
  const wasCheered = useKept('cheered', () => false);
  useEffect(() => {
    if (isRecord && !wasCheered.value) speaker.play(MENU_SOUNDS.record);
    wasCheered.value ||= isRecord;
  }, [isRecord]);

  const place = standing && `Number ${standing.place} of ${standing.total.toLocaleString()}`;
  const words = isRanked ? (place ?? 'Finding your place') : 'This run is not ranked';
  const saveState = session.saveState.value;
  return (
    <p class="row standing">
      <b class={isRecord ? 'record' : ''}>
        <Icon name="trophy" /> {isRecord ? 'New best!' : words}
      </b>
      {standing && isOwnBest && !isRecord && <span class="tag">Your best yet</span>}
      <small data-saved={DATA_SAVED[saveState]}>{SAVE_WORDS[saveState]}</small>
    </p>
  );
}
