// The left of the workshop: a search, and one page or list at a time.
import { batch } from '@preact/signals';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Path, WorkshopGuide } from '#games/workshop';
import { means } from '../../input/commands';
import { focusables, focusOn } from '../../input/focus';
import { isTyping } from '../../input/keys-and-mouse';
import { usePresses } from '../../input/presses';
import { keptOn, route } from '../../state/routes';
import { Button } from '../../ui/button';
import { useKept } from '../../ui/hooks';
import { TextField } from '../../ui/text-field';
import type { Bench } from './bench';
import type { Desk } from './desk';
import { foldKeyOf } from './knobs';
import { ChangeList, Found } from './lists';
import { keyOf, nodeAt, pageOf, trailOf } from './nodes';
import { Contents, PartPage } from './pages';
import '../../ui/cards.css';
import './panel.css';

const MAX_QUERY_LENGTH = 40;

/** `focus` is the part that takes the focus as the page opens, if not its first control. */
interface Place {
  page: Path;
  focus?: Path;
  showsChanges?: boolean;
}

export function Panel({ bench, guide }: { bench: Bench; guide: WorkshopGuide }): VNode {
  const pane = useRef<HTMLDivElement>(null);
  const place = useKept<Place>('place', () => ({ page: [] }));
  const query = useKept('query', () => '');
  const page = pageOf(nodeAt(bench.root.value, place.value.page));
  const isSearching = query.value.trim() !== '';
  const { showsChanges = false } = place.value;
  const show = (next: Place): void =>
    batch(() => {
      query.value = '';
      place.value = next;
    });
  const desk: Desk = {
    bench,
    guide,
    goTo(path) {
      const node = nodeAt(bench.root.value, path);
      for (const each of trailOf(node))
        keptOn(route.peek(), foldKeyOf(each), () => true).value = true;
      bench.lookAt(node.path);
      show({ page: pageOf(node).path, focus: node.path });
    },
  };
  const above = isSearching || showsChanges ? page : page.parent && pageOf(page.parent);
  const goUp = (): void => show({ page: above?.path ?? [], focus: page.path });
  usePresses(({ binding }) => {
    const isForText =
      binding === 'Backspace' ? isTyping() : document.activeElement?.matches('input.field-value');
    if (!above || isForText || !means(binding, 'back')) return false;
    goUp();
    return true;
  });
  useFocusIn(pane, place.value);
  useLayoutEffect(() => {
    if (isSearching) pane.current?.scrollTo(0, 0);
  }, [query.value]);

  const changes = bench.changes.value.length;
  const Shown = page.parent ? PartPage : Contents;
  return (
    <div ref={pane} class="bench-pane knobs">
      <div class="panel-tools">
        <TextField
          label="Search"
          value={query.value}
          maxLength={MAX_QUERY_LENGTH}
          onChange={(text) => (query.value = text)}
          onDone={() => focusOn(firstControlIn(pane.current))}
        />
        <Button
          icon="pencil"
          pressed={showsChanges && !isSearching}
          onPress={() => show({ page: page.path, showsChanges: !showsChanges || isSearching })}
        >
          {changes === 1 ? '1 change' : `${changes || 'No'} changes`}
        </Button>
      </div>
      {above && (
        <Button look="quiet" icon="back" onPress={goUp}>
          <span class="unseen">Up to </span>
          {above.parent ? above.label : 'Everything'}
        </Button>
      )}
      <div class="panel-page">
        {isSearching && <Found desk={desk} query={query.value} />}
        {!isSearching && showsChanges && <ChangeList desk={desk} />}
        {!isSearching && !showsChanges && <Shown key={keyOf(page.path)} desk={desk} node={page} />}
      </div>
    </div>
  );
}

function firstControlIn(pane: Element | null): HTMLElement | undefined {
  const body = pane?.querySelector('.part-body') ?? pane?.querySelector('.panel-page');
  return focusables().find((element) => body?.contains(element) && !element.matches('.where'));
}

/** Gives out the focus as a page opens, and finds it a neighbour when what had it is undone or removed. */
function useFocusIn(pane: RefObject<HTMLElement | null>, place: Place): void {
  const shown = useRef(place);
  const last = useRef<{ element: Element; number: number } | null>(null);
  const controls = (): HTMLElement[] => focusables().filter((each) => pane.current?.contains(each));
  useLayoutEffect(() => {
    firstControlIn(pane.current)?.setAttribute('data-first', 'true');
    const note = ({ target }: Event): void => {
      last.current = {
        element: target as Element,
        number: controls().indexOf(target as HTMLElement),
      };
    };
    pane.current?.addEventListener('focusin', note);
  }, []);
  useLayoutEffect(() => {
    if (shown.current !== place) {
      shown.current = place;
      const part =
        place.focus && pane.current?.querySelector(`[data-path="${keyOf(place.focus)}"]`);
      pane.current?.scrollTo(0, 0);
      part?.scrollIntoView({ block: 'nearest' });
      focusOn(
        controls().find((each) => part?.contains(each)) ??
          firstControlIn(pane.current) ??
          controls().at(-1),
      );
    } else if (
      last.current?.element.isConnected === false &&
      document.activeElement === document.body
    ) {
      focusOn(controls().at(last.current.number) ?? controls().at(-1));
    }
  });
}
