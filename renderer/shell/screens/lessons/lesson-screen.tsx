import type { VNode } from 'preact';
import type { LessonEntry } from '#games/game';
import { OWN_GAME } from '#lessons/index';
import type { Lesson } from '#stage/lesson';
import type { RouteNamed } from '../../state/routes';
import { replace } from '../../state/routes';
import { isUnlocked } from '../../state/unlocks';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { CodeLine, Listing } from './listing';
import { LiveScene } from './live-scene';
import { OwnGame } from './own-game';
import { Prose } from './prose';
import type { Shelf } from './shelves';
import { findShelf, loadLesson } from './shelves';

export function LessonScreen({ route }: { route: RouteNamed<'lesson'> }): VNode {
  const shelf = findShelf(route.shelf);
  if (route.lesson === OWN_GAME) return <OwnGame shelf={shelf} />;
  const place = shelf.lessons.findIndex(({ id }) => id === route.lesson);
  return <LessonPage key={`${shelf.id}/${route.lesson}`} shelf={shelf} place={place} />;
}

function LessonPage({ shelf, place }: { shelf: Shelf; place: number }): VNode {
  const { id, title, blurb } = shelf.lessons[place];
  const lesson = useLoaded('lesson', () => loadLesson(shelf, id), []);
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
    <Page title={title} accent={shelf.colour} class="bench" aside={aside} actions={actions}>
      <div
        class="bench-pane"
        role="region"
        aria-label="Lesson"
        tabIndex={0}
        data-scrolls
        data-first
      >
        <p class="standfirst">{blurb}</p>
        {lesson && <Reading lesson={lesson} />}
      </div>
      {lesson && <LiveScene lesson={lesson} title={title} />}
    </Page>
  );
}

function Reading({ lesson }: { lesson: Lesson }): VNode {
  return (
    <>
      <Prose lesson={lesson} />
      <h2 class="code-heading">The real code</h2>
      {lesson.sources.map(({ file, lines }, place) => (
        <Listing key={place} file={file}>
          {lines.map((tokens, line) => (
            <CodeLine key={line} tokens={tokens} />
          ))}
        </Listing>
      ))}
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
      {isOpen ? word : `${word}: ${to.unlock.hint}`}
    </Button>
  );
}
