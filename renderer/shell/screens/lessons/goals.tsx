import type { VNode } from 'preact';
import type { Lesson } from '#stage/lesson';
import { MENU_SOUNDS } from '../../sound/menu-sounds';
import { speaker } from '../../sound/speaker';
import { changeProgress, progress } from '../../state/belongings';
import { Icon } from '../../ui/icon';

export const EXERCISE_GOAL = 'exercise';

/** `lessonKey` is `shelf/lesson`. */
export function goalsOf(
  { goals, exercise }: Lesson,
  lessonKey: string,
): { text: string; isMet: boolean }[] {
  const all = {
    ...goals,
    ...(exercise && { [EXERCISE_GOAL]: `Write the function ${exercise.name}` }),
  };
  const met = progress.value.lessonGoals;
  return Object.entries(all).map(([id, text]) => ({
    text,
    isMet: met.includes(`${lessonKey}/${id}`),
  }));
}

export function meetGoal(lessonKey: string, id: string): void {
  const [{ lessonGoals }, key] = [progress.peek(), `${lessonKey}/${id}`];
  if (lessonGoals.includes(key)) return;
  changeProgress({ lessonGoals: [...lessonGoals, key] });
  speaker.play(MENU_SOUNDS.record);
}

export function Goals({ lesson, lessonKey }: { lesson: Lesson; lessonKey: string }): VNode {
  return (
    <ul class="goals" aria-label="Goals" aria-live="polite">
      {goalsOf(lesson, lessonKey).map(({ text, isMet }) => (
        <li key={text} data-met={isMet}>
          <GoalMark isMet={isMet} />
          {text}
        </li>
      ))}
    </ul>
  );
}

export function GoalMark({ isMet }: { isMet: boolean }): VNode {
  return (
    <span class="goal-mark" data-met={isMet} role="img" aria-label={isMet ? 'Done' : 'To do'}>
      {isMet && <Icon name="check" />}
    </span>
  );
}
