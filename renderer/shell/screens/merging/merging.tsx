import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { MergePreview } from '#formats/backup';
import { bringsAnything } from '#formats/backup';
import { CREATION_PLURALS, creationKind } from '#formats/creations';
import { focusFirst } from '../../input/focus';
import type { RouteNamed } from '../../state/routes';
import { back } from '../../state/routes';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { Meter } from '../../ui/fields';
import type { IconName } from '../../ui/icon';
import { Icon } from '../../ui/icon';
import { Dialog } from '../../ui/page';
import type { MergeState } from './merge-state';
import { merge, mergedShare, mergeState } from './merge-state';
import './merging.css';

const SHOWN_NAMESAKES = 3;

const TITLES: Record<MergeState['stage'], string> = {
  reading: 'Looking inside',
  refused: 'That cannot be brought in',
  asking: 'Bring in this arcade?',
  merging: 'Bringing it in',
  done: 'It has joined this arcade',
  stopped: 'Only part of it came in',
};

export function Merging({ route }: { route: RouteNamed<'merging'> }): VNode {
  const state = mergeState.value;
  useLayoutEffect(focusFirst, [state.stage]);
  const offered = state.stage === 'asking' ? state.preview : null;
  const isOld = offered !== null && !bringsAnything(offered);
  const canCancel =
    state.stage === 'reading' || state.stage === 'merging' || (offered !== null && !isOld);
  return (
    <Dialog title={isOld ? 'Nothing new to bring in' : TITLES[state.stage]}>
      <bdi class="dim">{route.source}</bdi>
      {state.stage === 'refused' && <p role="alert">{state.cause}</p>}
      {state.stage === 'merging' && <Meter label={TITLES.merging} share={mergedShare.value} />}
      {state.stage === 'stopped' && (
        <p role="alert">
          Something could not be read or saved. Check both disks, and bring it in again for the
          rest.
        </p>
      )}
      {(state.stage === 'asking' || state.stage === 'done') && <Contents preview={state.preview} />}
      {offered && !isOld && offered.namesakes.length > 0 && <Namesakes names={offered.namesakes} />}
      <div class="row">
        <Button first={offered === null || isOld} onPress={back}>
          {canCancel ? 'Cancel' : 'Done'}
        </Button>
        {offered && !isOld && (
          <Button look="primary" icon="import" first onPress={() => merge(offered)}>
            Bring in
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function Namesakes({ names }: { names: readonly string[] }): VNode {
  const more = names.length - SHOWN_NAMESAKES;
  const shown = [...names.slice(0, SHOWN_NAMESAKES), ...(more > 0 ? [`${more} more`] : [])];
  return (
    <p class="dim">
      Both arcades have <bdi>{new Intl.ListFormat('en-GB').format(shown)}</bdi>. One name becomes
      one player: to keep two people apart, rename yours first.
    </p>
  );
}

function counted(count: number, plural: string, rest = ''): string | null {
  return count === 0
    ? null
    : `${count.toLocaleString()} ${count === 1 ? plural.slice(0, -1) : plural}${rest}`;
}

function linesOf(preview: MergePreview): [IconName, string | null][] {
  return [
    ['trophy', counted(preview.runs, 'runs')],
    ['crown', counted(preview.reclaimedRuns, 'runs', ' no longer marked as a guest’s')],
    ['clock', counted(preview.unfinished, 'games', ' to continue')],
    ...creationKind.options.map((kind): [IconName, string | null] => [
      'pencil',
      counted(preview.creations[kind], CREATION_PLURALS[kind]),
    ]),
    ['gear', preview.hasSettings ? 'Settings that were not set here' : null],
    ['check', counted(preview.knownRuns, 'runs', ' already here')],
    ...preview.leftOut.map((cause): [IconName, string] => ['close', cause]),
  ];
}

function Contents({ preview }: { preview: MergePreview }): VNode {
  const groups = [
    { title: 'New players', people: preview.players.filter(({ isNew }) => isNew) },
    { title: 'More progress for', people: preview.players.filter(({ isNew }) => !isNew) },
  ].filter(({ people }) => people.length > 0);
  return (
    <div
      class="column merge-contents"
      role="group"
      aria-label="What it holds"
      tabIndex={0}
      data-scrolls
    >
      <ul>
        {linesOf(preview).map(
          ([icon, text]) =>
            text !== null && (
              <li key={text} class={icon}>
                <Icon name={icon} /> {text}
              </li>
            ),
        )}
      </ul>
      {groups.map(({ title, people }) => (
        <div key={title}>
          <h2>{title}</h2>
          <p class="row merge-players">
            {people.map(({ name, picture }) => (
              <span key={name}>
                <Avatar picture={picture} /> <bdi>{name}</bdi>
              </span>
            ))}
          </p>
        </div>
      ))}
    </div>
  );
}
