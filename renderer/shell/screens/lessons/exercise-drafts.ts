// Each player has their own code for an exercise, or one's answer would meet the goal for the next.
import { computed } from '@preact/signals';
import { newPiece } from '#code/piece';
import { ONLY_PLAYER } from '#formats/players';
import type { Exercise } from '#stage/exercise';
import { current, findPlayer, isVisiting } from '../../state/belongings';
import { Draft, draftOf } from '../code/draft';
import { listPieces, withNewId } from '../code/pieces';

/** By lesson. Each visit begins with none. */
const visitorsDrafts = computed(() => (isVisiting.value ? new Map<string, Draft>() : null));

export async function openDraft({ name, starter }: Exercise, lessonKey: string): Promise<Draft> {
  const who = current.peek();
  const subject = `${lessonKey}/${who}`;
  const fresh = withNewId(newPiece({ use: 'exercise', subject, name, code: starter }));
  const visitors = visitorsDrafts.peek();
  if (visitors === null) {
    // What was written before the arcade had players belongs to the first.
    const ids = findPlayer(who)?.own === null ? [who, ONLY_PLAYER] : [who];
    const kept = await listPieces('exercise');
    const own = kept.find(({ body }) => ids.some((id) => body.subject === `${lessonKey}/${id}`));
    return draftOf(own ?? fresh);
  }
  const draft = visitors.get(lessonKey) ?? new Draft(fresh, false);
  visitors.set(lessonKey, draft);
  return draft;
}
