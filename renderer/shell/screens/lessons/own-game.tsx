import type { VNode } from 'preact';
import { OWN_GAME } from '#lessons/index';
import type { Step } from '#lessons/own-game/steps';
import { finishedPage, STEPS } from '#lessons/own-game/steps';
import { notify } from '../../state/notices';
import { arcade } from '../../state/store';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import { useKept } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { CodeLine, Listing } from './listing';
import { LiveScene } from './live-scene';
import { Prose } from './prose';
import type { Shelf } from './shelves';

/** How many old lines are shown on either side of new ones. */
const CONTEXT_LINES = 2;
const STEP_TABS = STEPS.map((_, place) => ({ value: place, name: String(place + 1) }));

export function OwnGame({ shelf }: { shelf: Shelf }): VNode {
  const place = useKept('step', () => 0);
  const isWhole = useKept('whole', () => false);
  const step = STEPS[place.value];
  const title = shelf.lessons.find(({ id }) => id === OWN_GAME)?.title ?? '';
  const aside = (
    <Tabs
      label="Step"
      options={STEP_TABS}
      value={place.value}
      onChange={(to) => (place.value = to)}
    />
  );
  const actions = (
    <>
      <Button icon="eye" pressed={isWhole.value} onPress={() => (isWhole.value = !isWhole.value)}>
        Whole file
      </Button>
      <Button icon="export" onPress={save}>
        Save the game
      </Button>
      <Button icon="back" disabled={place.value === 0} onPress={() => place.value--}>
        Previous
      </Button>
      <Button
        icon="next"
        look="primary"
        first
        disabled={step === STEPS.at(-1)}
        onPress={() => place.value++}
      >
        Next
      </Button>
    </>
  );
  return (
    <Page
      title={title}
      accent={shelf.colour}
      class="bench own-game"
      aside={aside}
      actions={actions}
    >
      <div
        key={step.title}
        class="bench-pane"
        role="region"
        aria-label="Code"
        tabIndex={0}
        data-scrolls
      >
        <Code step={step} isWhole={isWhole.value} />
      </div>
      <LiveScene key={step} lesson={step.lesson} title={step.title}>
        <div class="step-prose" role="region" aria-label="Lesson" tabIndex={0} data-scrolls>
          <p class="standfirst">
            {place.value + 1}. {step.title}
          </p>
          <Prose lesson={step.lesson} />
        </div>
      </LiveScene>
    </Page>
  );
}

async function save(): Promise<void> {
  if (!(await arcade.exportOwnGame(finishedPage()))) return;
  notify('Saved. Open the file in a browser to play it, or in a text editor to change it.', 'good');
}

function Code({ step: { lines }, isWhole }: { step: Step; isWhole: boolean }): VNode {
  const isShown = (line: number): boolean =>
    isWhole ||
    lines
      .slice(Math.max(0, line - CONTEXT_LINES), line + CONTEXT_LINES + 1)
      .some(({ isNew }) => isNew);
  const added = lines.filter(({ isNew }) => isNew).length;
  return (
    <Listing file={`my-game.html · ${lines.length} lines, ${added} of them new (+)`}>
      {lines.map((line, place) => {
        if (isShown(place)) return <CodeLine key={place} number={place + 1} {...line} />;
        return (place === 0 || isShown(place - 1)) && <span key={place} class="code-gap" />;
      })}
    </Listing>
  );
}
