import type { ComponentType, VNode } from 'preact';
import { h } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { About } from './about/about';
import { BirthdayScreen } from './birthday/birthday';
import { Checking, Confirm, Unsaved } from './dialogs/dialogs';
import { focusables, focusFirst, focusOn } from '../input/focus';
import { Importing } from './importing/importing';
import { Attract } from './lobby/attract';
import { Lobby } from './lobby/lobby';
import type { LivePlay } from '../loop/live-play';
import { live } from '../session/flow';
import type { LiveRun } from '../session/live-run';
import { Merging } from './merging/merging';
import { Paused } from './play/paused';
import { Playing } from './play/playing';
import { PlayerForm } from './players/player-form';
import { Players } from './players/players';
import { Viewer } from './replay/viewer';
import { Results } from './results/results';
import { History } from './scores/history';
import { Rename } from './scores/rename';
import { Scores } from './scores/scores';
import { PadMapping } from './settings/pad-mapping';
import { SettingsScreen } from './settings/settings';
import { Setup } from './setup/setup';
import { Unfinished } from './unfinished/unfinished';
import type { Route, RouteNamed } from '../state/routes';
import { keptOn } from '../state/routes';

type ScreenOf<Name extends Route['name']> = ComponentType<{ route: RouteNamed<Name> }>;
type Screens = { [Name in Route['name']]: ScreenOf<Name> };

function ofLiveRun(Inner: ComponentType<{ run: LiveRun }>): () => VNode | null {
  return () => live.value && <Inner run={live.value} />;
}

function ofLivePlay(Inner: ComponentType<{ run: LivePlay }>): () => VNode | null {
  return () => live.value && <Inner run={live.value.play} />;
}

const AT_HAND = {
  lobby: Lobby,
  attract: Attract,
  setup: Setup,
  playing: ofLivePlay(Playing),
  paused: ofLivePlay(Paused),
  results: ofLiveRun(({ run }) => h(run.launch.cupTry?.Results ?? Results, { run })),
  scores: Scores,
  history: History,
  players: Players,
  player: PlayerForm,
  birthday: BirthdayScreen,
  rename: Rename,
  unfinished: Unfinished,
  importing: Importing,
  merging: Merging,
  replay: Viewer,
  settings: SettingsScreen,
  'pad-mapping': PadMapping,
  about: About,
  confirm: Confirm,
  unsaved: Unsaved,
  checking: Checking,
} satisfies Partial<Screens>;

/** These add nothing to start-up. */
const ON_DEMAND: {
  [Name in Exclude<Route['name'], keyof typeof AT_HAND>]: () => Promise<ScreenOf<Name>>;
} = {
  lessons: async () => (await import('./lessons/index')).Lessons,
  lesson: async () => (await import('./lessons/index')).LessonScreen,
  feats: async () => (await import('./feats/index')).Feats,
  career: async () => (await import('./career/career')).CareerScreen,
  make: async () => (await import('./make/index')).Make,
  levels: async () => (await import('./levels/level-list')).LevelList,
  level: async () => (await import('./levels/level-setup')).LevelSetup,
  editor: async () => (await import('./editor/index')).EditorScreen,
  code: async () => (await import('./code/index')).CodeScreen,
  cup: async () => (await import('./cup/index')).loadCups(),
  daily: async () => (await import('./daily/index')).Daily,
  twists: async () => (await import('./daily/twists')).Twists,
  workshop: async () => (await import('./workshop/index')).Workshop,
};

type AnyScreen = ComponentType<{ route: Route }>;
const ready = { ...AT_HAND } as Partial<Record<Route['name'], AnyScreen>>;

/** Mount one for each route. It hands out the focus, and on a return puts it back where it was. */
export function Screen({ route }: { route: Route }): VNode | null {
  const [Shown, setShown] = useState(() => ready[route.name]);
  useLayoutEffect(() => {
    if (!Shown) {
      void ON_DEMAND[route.name as keyof typeof ON_DEMAND]().then((loaded) =>
        setShown(() => (ready[route.name] = loaded as AnyScreen)),
      );
      return;
    }
    document.documentElement.dataset.screen = route.name;
    const place = keptOn(route, 'focus', () => -1);
    const returnTo =
      route.name === 'lobby' || place.value < 0 ? null : focusables().at(place.value);
    if (returnTo) focusOn(returnTo);
    else focusFirst();
    const remember = ({ target }: Event): void => {
      place.value = focusables().indexOf(target as HTMLElement);
    };
    addEventListener('focusin', remember);
    return () => removeEventListener('focusin', remember);
  }, [Shown]);
  return Shown ? <Shown route={route} /> : null;
}
