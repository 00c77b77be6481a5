// The tools, and the level's pages.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pages } from '#games/editor';
import { lastDevice } from '../../input/device';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import type { Editing } from './editing';
import { focusField } from './field';
import { SpritePicture } from './sprite-picture';

export function ToolTray({ editing }: { editing: Editing }): VNode {
  const inHand = editing.tool.value;
  return (
    <div
      class="edit-tools"
      role="radiogroup"
      aria-label="Tools"
      style={{ '--tools': editing.tools.value.length }}
    >
      {editing.tools.value.map((tool) => (
        <button
          key={tool.id}
          type="button"
          class="edit-tool"
          role="radio"
          aria-checked={tool.id === inHand.id}
          aria-label={tool.name}
          title={tool.name}
          data-first={tool.id === inHand.id}
          onClick={({ detail }) => {
            editing.pickTool(tool);
            // Chosen by a key or a pad, it goes straight to work.
            if (detail === 0 && lastDevice.peek().kind !== 'touch') focusField();
          }}
        >
          <SpritePicture sprite={tool.picture} />
          <small>{tool.name}</small>
        </button>
      ))}
    </div>
  );
}

export function PageTray({ editing, pages }: { editing: Editing; pages: Pages }): VNode {
  const { edit, trial } = editing;
  const { level, page } = edit.settled.value;
  const all = [...pages.of(level)];
  const noun = pages.noun.toLowerCase();
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // In the middle, so that its neighbours can be reached with no scroll bar.
    strip.current?.children.item(page)?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [page]);
  const arrange = (next: unknown[], shown: number): void =>
    editing.change({ level: pages.with(level, next), page: shown, selected: null });
  const add = (added: unknown): void => {
    if (all.length < pages.most) arrange(all.toSpliced(page + 1, 0, added), page + 1);
    else editing.refuse(`There is room for ${pages.most} ${noun}s at most.`);
  };
  const moveTo = (place: number): void =>
    arrange(all.toSpliced(page, 1).toSpliced(place, 0, all[page]), place);
  const markOf = (place: number): VNode | undefined => {
    if (edit.problems.value.some((note) => note.page === place)) return <i class="wrong">!</i>;
    const isRisky = trial.news.value?.mishaps.some((note) => note.page === place);
    return isRisky ? (
      <i>
        <Icon name="close" />
      </i>
    ) : undefined;
  };
  return (
    <div class="edit-pages">
      <h2>{pages.noun}s</h2>
      <div
        ref={strip}
        onWheel={({ currentTarget, deltaY }) => (currentTarget.scrollLeft += deltaY)}
        class="edit-page-tabs"
        role="radiogroup"
        aria-label={`${pages.noun}s`}
      >
        {all.map((each, place) => {
          const picture = pages.pictureOf?.(each);
          return (
            <button
              key={place}
              type="button"
              class="tab"
              role="radio"
              aria-checked={place === page}
              aria-label={`${pages.noun} ${place + 1}`}
              onClick={() => edit.turnTo(place)}
            >
              {place + 1}
              {picture && <SpritePicture sprite={picture} />}
              {markOf(place)}
            </button>
          );
        })}
      </div>
      <Button icon="more" label={`Add a ${noun}`} onPress={() => add(pages.fresh(all[page]))} />
      <Button icon="copy" label={`Copy this ${noun}`} onPress={() => add(all[page])} />
      <Button
        icon="←"
        label={`Move this ${noun} earlier`}
        disabled={page === 0}
        onPress={() => moveTo(page - 1)}
      />
      <Button
        icon="→"
        label={`Move this ${noun} later`}
        disabled={page === all.length - 1}
        onPress={() => moveTo(page + 1)}
      />
      <Button
        icon="bin"
        label={`Remove this ${noun}`}
        disabled={all.length === 1}
        onPress={() => arrange(all.toSpliced(page, 1), Math.min(page, all.length - 2))}
      />
    </div>
  );
}
