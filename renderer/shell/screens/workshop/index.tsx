import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusFirst } from '../../input/focus';
import '../lessons/bench.css';
import { shareVariant } from '../levels/sharing';
import { startRun } from '../../session/flow';
import type { RouteNamed } from '../../state/routes';
import { presentationOf } from '../../ui/art';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import { useAfter, useKept, useLoaded } from '../../ui/hooks';
import { Page } from '../../ui/page';
import type { Bench } from './bench';
import { benchOf } from './bench';
import { Panel } from './panel';
import { Preview } from './preview';
import { SaveForm } from './save-form';
import { VariantList } from './variant-list';
import './workshop.css';

export function Workshop({ route }: { route: RouteNamed<'workshop'> }): VNode {
  const { game } = route;
  const bench = benchOf(game);
  const { draft } = bench;
  const presentation = useLoaded('presentation', () => presentationOf(game), [game]);
  const naming = useKept<string | null>('naming', () => null);
  const guide = bench.guide.value;
  // The controls are painted first: starting a game can take several frames.
  const isSettled = useAfter(0);
  useFocusAfter(naming.value === null ? guide : 'form');
  if (naming.value !== null) {
    return <SaveForm bench={bench} name={naming.value} onName={(name) => (naming.value = name)} />;
  }
  const problem = bench.problem.value;
  const isOwn = bench.saved.some(({ body }) => body.name === draft.value.name);
  const play = (): Promise<void> => startRun(bench.plan(), { from: route });
  const actions = (
    <>
      <Button
        icon="restart"
        disabled={!bench.isChanged}
        onPress={() => bench.reset(draft.value.mode)}
      >
        Reset all
      </Button>
      <Button
        icon="folder"
        disabled={problem !== null}
        onPress={() => (naming.value = isOwn ? draft.value.name : '')}
      >
        Save as
      </Button>
      <Button
        icon="export"
        disabled={problem !== null || !bench.isChanged}
        onPress={() =>
          shareVariant(
            game,
            { name: bench.variant.value?.name ?? 'My variant', content: draft.value.content },
            play,
          )
        }
      >
        Share
      </Button>
      <Button icon="play" look="primary" disabled={problem !== null} onPress={play}>
        Play
      </Button>
    </>
  );
  return (
    <Page
      title={`${game.name}: workshop`}
      accent={game.colour}
      class="bench workshop"
      aside={<Modes bench={bench} />}
      actions={actions}
      foot={<Summary bench={bench} />}
    >
      {guide ? <Panel bench={bench} guide={guide} /> : <div class="bench-pane knobs" />}
      <div class="bench-side">
        <div class="bench-pane">
          {problem !== null && (
            <p class="problem" role="alert">
              This cannot be played yet. {problem}
            </p>
          )}
          {problem === null && presentation && guide && isSettled && (
            <Preview key={game.id} bench={bench} presentation={presentation} />
          )}
          <VariantList bench={bench} />
        </div>
      </div>
    </Page>
  );
}

/** The form and the bench take turns on one screen, and each needs the focus as it arrives. */
function useFocusAfter(arrival: unknown): void {
  const shown = useRef(arrival);
  useLayoutEffect(() => {
    if (shown.current !== arrival) focusFirst();
    shown.current = arrival;
  }, [arrival]);
}

function Modes({ bench }: { bench: Bench }): VNode | null {
  const { mode } = bench.draft.value;
  const options = Object.entries(bench.game.rules.modes).map(([value, { name }]) => ({
    value,
    name,
  }));
  if (options.length < 2) return null;
  return (
    <Tabs
      label="Start from"
      options={options}
      value={mode}
      onChange={(to) => to !== mode && bench.reset(to)}
    />
  );
}

function Summary({ bench }: { bench: Bench }): VNode {
  const name = bench.variant.value?.name ?? (bench.isChanged ? 'Not saved' : null);
  return (
    <small class="bench-summary">
      {name !== null && <bdi>{name}. </bdi>}These runs stay off the boards.
    </small>
  );
}
