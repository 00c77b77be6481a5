import type { VNode } from 'preact';
import { STARTERS } from '#code/game/starters';
import type { LessonEntry } from '#games/game';
import type { RouteNamed } from '../../state/routes';
import { open } from '../../state/routes';
import { isUnlocked, tallyFor } from '../../state/unlocks';
import { Marquee } from '../../ui/art';
import { Meter } from '../../ui/fields';
import { useKept, useLoaded } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { Still } from '../make/still';
import { GoalMark, goalsOf } from './goals';
import type { Shelf } from './shelves';
import { gameOf, loadLesson, shownShelves } from './shelves';
import { Thumbnail } from './thumbnail';

export function Lessons({ route }: { route: RouteNamed<'lessons'> }): VNode {
  const shelves = shownShelves();
  const chosen = useKept('shelf', () => route.shelf ?? shelves.find(countOpen)?.id);
  const shelf = shelves.find(({ id }) => id === chosen.value) ?? shelves[0];
  return (
    <Page title="Lessons" accent={shelf.colour} class="library">
      <div class="shelves" role="radiogroup" aria-label="Shelves">
        {shelves.map((each) => (
          <ShelfSign
            key={each.id}
            shelf={each}
            isChosen={each === shelf}
            onChoose={() => (chosen.value = each.id)}
          />
        ))}
      </div>
      <ul class="lesson-cards" key={shelf.id} aria-label={shelf.name}>
        {shelf.lessons.map((entry, place) => (
          <li key={entry.id}>
            <LessonCard shelf={shelf} entry={entry} place={place} />
          </li>
        ))}
        {!gameOf(shelf) && (
          <li>
            <OwnGameCard place={shelf.lessons.length} />
          </li>
        )}
      </ul>
    </Page>
  );
}

function countOpen({ id, lessons }: Shelf): number {
  return lessons.filter((entry) => isUnlocked(id, entry)).length;
}

function ShelfSign(props: { shelf: Shelf; isChosen: boolean; onChoose: () => void }): VNode {
  const { shelf, isChosen, onChoose } = props;
  const game = gameOf(shelf);
  return (
    <button
      type="button"
      class="shelf-sign"
      role="radio"
      aria-checked={isChosen}
      style={{ '--accent': shelf.colour }}
      onClick={onChoose}
    >
      {game && <Marquee game={game} />}
      <span class={game ? 'unseen' : 'engine-sign'}>{shelf.name}</span>
      <small>
        {countOpen(shelf)} of {shelf.lessons.length} open
      </small>
    </button>
  );
}

function LessonCard(props: { shelf: Shelf; entry: LessonEntry; place: number }): VNode {
  const { shelf, entry, place } = props;
  const isOpen = isUnlocked(shelf.id, entry);
  const lesson = useLoaded(`${shelf.id}/${entry.id}`, () => loadLesson(shelf, entry.id), []);
  return (
    <button
      type="button"
      class="lesson-card"
      aria-disabled={!isOpen}
      data-first={place === 0}
      onClick={() => isOpen && open({ name: 'lesson', shelf: shelf.id, lesson: entry.id })}
    >
      <span class="lesson-number" aria-hidden="true">
        {place + 1}
      </span>
      <span class="lesson-picture">
        {lesson && <Thumbnail lesson={lesson} />}
        {!isOpen && <Padlock shelf={shelf} entry={entry} />}
      </span>
      <span class="lesson-caption">
        <strong>
          {entry.title}
          <span class="lesson-goals">
            {lesson &&
              goalsOf(lesson, `${shelf.id}/${entry.id}`).map(({ text, isMet }) => (
                <GoalMark key={text} isMet={isMet} />
              ))}
          </span>
        </strong>
        <small>{entry.blurb}</small>
      </span>
    </button>
  );
}

function OwnGameCard({ place }: { place: number }): VNode {
  return (
    <button type="button" class="lesson-card" onClick={() => open({ name: 'make', what: 'game' })}>
      <span class="lesson-number" aria-hidden="true">
        {place + 1}
      </span>
      <span class="lesson-picture" aria-hidden="true">
        <Still code={STARTERS[1].code} />
      </span>
      <span class="lesson-caption">
        <strong>Your own game</strong>
        <small>Write one here, and watch it change as you type.</small>
      </span>
    </button>
  );
}

function Padlock({ shelf, entry }: { shelf: Shelf; entry: LessonEntry }): VNode | null {
  if (!entry.unlock) return null;
  const { at, hint } = entry.unlock;
  const done = Math.floor(tallyFor(shelf.id, entry));
  return (
    <span class="padlock">
      <Icon name="lock" />
      <span>{hint}</span>
      <span aria-hidden="true">
        <Meter label={hint} share={done / at} />
      </span>
      <small>
        {done} of {at}
      </small>
    </span>
  );
}
