import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { LessonEntry } from '#games/game';
import type { Lesson } from '#stage/lesson';
import { focusFirst } from '../../input/focus';
import type { RouteNamed } from '../../state/routes';
import { replace } from '../../state/routes';
import { isUnlocked } from '../../state/unlocks';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import { useKept, useLoaded } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { ExercisePane } from './exercise-pane';
import { Goals, meetGoal } from './goals';
import { Listings } from './listing';
import { LiveScene } from './live-scene';
import { Prose } from './prose';
import { ScenePlayer } from './scene-player';
import type { Shelf } from './shelves';
import { findShelf, loadLesson } from './shelves';

const PARTS = [
  { value: 'read', name: 'Read', icon: 'book' },
  { value: 'code', name: 'The real code', icon: 'eye' },
  { value: 'write', name: 'Write it', icon: 'code' },
] as const;
type Part = (typeof PARTS)[number]['value'];

export function LessonScreen({ route }: { route: RouteNamed<'lesson'> }): VNode {
  const shelf = findShelf(route.shelf);
  const place = shelf.lessons.findIndex(({ id }) => id === route.lesson);
  return <LessonPage key={`${shelf.id}/${route.lesson}`} shelf={shelf} place={place} />;
}

function LessonPage({ shelf, place }: { shelf: Shelf; place: number }): VNode {
  const entry = shelf.lessons[place];
  const lesson = useLoaded('lesson', () => loadLesson(shelf, entry.id), []);
  const aside = (
    <span class="chapter">
      {shelf.name} · {place + 1} of {shelf.lessons.length}
    </span>
  );
  const actions = (
    <>
      {place > 0 && <Turn shelf={shelf} to={shelf.lessons[place - 1]} way="back" />}
      {place + 1 < shelf.lessons.length && (
        <Turn shelf={shelf} to={shelf.lessons[place + 1]} way="next" />
      )}
    </>
  );
  return (
    <Page title={entry.title} accent={shelf.colour} class="bench" aside={aside} actions={actions}>
      {lesson && <Bench lesson={lesson} entry={entry} lessonKey={`${shelf.id}/${entry.id}`} />}
    </Page>
  );
}

function Bench(props: { lesson: Lesson; entry: LessonEntry; lessonKey: string }): VNode {
  const { lesson, entry, lessonKey } = props;
  const player = useMemo(() => new ScenePlayer(lesson, (id) => meetGoal(lessonKey, id)), [lesson]);
  useLayoutEffect(() => () => player.dispose(), [player]);
  useLayoutEffect(focusFirst, []);
  const shown = useKept<Part>('part', () => 'read');
  const parts = PARTS.filter(({ value }) => value !== 'write' || lesson.exercise);
  return (
    <>
      <div class="lesson-side">
        <Tabs
          label="Parts"
          options={parts}
          value={shown.value}
          onChange={(to) => (shown.value = to)}
        />
        <div
          key={shown.value}
          class="bench-pane"
          role="region"
          aria-label="Lesson"
          tabIndex={shown.value === 'write' ? -1 : 0}
          data-scrolls
          data-first
        >
          {shown.value === 'read' && <p class="standfirst">{entry.blurb}</p>}
          {shown.value === 'read' && <Prose lesson={lesson} />}
          {shown.value === 'code' && <Listings sources={lesson.sources} />}
          {shown.value === 'write' && lesson.exercise && (
            <ExercisePane exercise={lesson.exercise} lessonKey={lessonKey} player={player} />
          )}
        </div>
      </div>
      <LiveScene lesson={lesson} title={entry.title} player={player}>
        <Goals lesson={lesson} lessonKey={lessonKey} />
      </LiveScene>
    </>
  );
}

function Turn(props: { shelf: Shelf; to: LessonEntry; way: 'back' | 'next' }): VNode {
  const { shelf, to, way } = props;
  const isOpen = isUnlocked(shelf.id, to);
  const word = way === 'back' ? 'Previous' : 'Next';
  return (
    <Button
      icon={isOpen ? way : 'lock'}
      look={isOpen && way === 'next' ? 'primary' : undefined}
      disabled={!isOpen}
      onPress={() => replace({ name: 'lesson', shelf: shelf.id, lesson: to.id })}
    >
      {isOpen ? word : `${word}: ${to.unlock?.hint ?? ''}`}
    </Button>
  );
}
