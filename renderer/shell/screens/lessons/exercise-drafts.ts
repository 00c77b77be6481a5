// Each player has their own code for an exercise, or one's answer would meet the goal for the next.
import { computed } from '@preact/signals';
import { newPiece } from '#code/piece';
import type { Exercise } from '#stage/exercise';
import { current, isVisiting } from '../../state/belongings';
import { Draft, draftOf } from '../code/draft';
import { withNewId } from '../code/pieces';
import { answersOf } from './answers';

/** By lesson. Each visit begins with none. */
const visitorsDrafts = computed(() => (isVisiting.value ? new Map<string, Draft>() : null));

export async function openDraft({ name, starter }: Exercise, lessonKey: string): Promise<Draft> {
  const who = current.peek();
  const subject = `${lessonKey}/${who}`;
  const fresh = withNewId(newPiece({ use: 'exercise', subject, name, code: starter }));
  const visitors = visitorsDrafts.peek();
  if (visitors === null) {
    const own = (await answersOf(who)).find(({ body }) => body.subject.startsWith(`${lessonKey}/`));
    return draftOf(own ?? fresh);
  }
  const draft = visitors.get(lessonKey) ?? new Draft(fresh, false);
  visitors.set(lessonKey, draft);
  return draft;
}
