// A game's levels, to play, change and share, and what a new one can start from.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MAX_LEVEL_NAME_LENGTH } from '#formats/limits';
import type { CarriedLevel } from '#formats/run';
import type { Game } from '#games/game';
import type { LevelKit } from '#games/levels';
import { focusOn } from '../../input/focus';
import { newId } from '../../state/ids';
import type { ListedLevel } from '../../state/levels';
import { freeLevelName, listLevels, savedLevels } from '../../state/levels';
import type { RouteNamed } from '../../state/routes';
import { open, route as shownRoute, wayHere } from '../../state/routes';
import { arcade, shownGames } from '../../state/store';
import { loadGameFonts } from '../../ui/art';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import { useKept, useLoaded } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { Editing } from '../editor/editing';
import { MakeCard } from '../make/make-card';
import { shareLevel } from './sharing';
import { Thumbnail } from './thumbnail';
import '../make/make.css';
import './levels.css';

type ListRoute = RouteNamed<'levels'>;

const CARDS_AT_FIRST = 12;
const MORE_CARDS = 48;

/** With no id it is a new level. */
async function edit(game: Game, kit: LevelKit, level: CarriedLevel, id?: string): Promise<void> {
  const list = shownRoute.peek();
  const [editor] = await Promise.all([game.loadEditor?.(), loadGameFonts()]);
  if (!editor || shownRoute.peek() !== list) return;
  const name = id === undefined ? freeLevelName(game, kit, level.name) : level.name;
  const editing = new Editing({ game, kit, editor }, { name, data: level.data }, id ?? newId());
  open({ name: 'editor', editing, way: wayHere() });
}

/** A copy of someone else's must not pass for it on the boards. */
function copyName(name: string): string {
  return `${name.replace(/ remix( \d+)?$/, '').slice(0, MAX_LEVEL_NAME_LENGTH - 6)} remix`;
}

export function LevelList({ route }: { route: ListRoute }): VNode {
  const games = [...new Set([...shownGames.value, route.game])].filter(
    (each) => each.loadLevels !== undefined,
  );
  const picked = useKept('game', () => (games.includes(route.game) ? route.game : games[0]));
  const game = picked.value;
  const load = async (): Promise<{ game: Game; kit?: LevelKit; levels: ListedLevel[] }> => ({
    game,
    kit: await game.loadLevels?.(),
    levels: await listLevels(game),
  });
  const loaded = useLoaded('levels', load, [game, savedLevels.items.value]);
  const isFresh = useKept('fresh', () => true);
  useLayoutEffect(() => {
    if (loaded && (isFresh.value || document.activeElement === document.body))
      focusOn(document.querySelector<HTMLElement>('.levels .make-card'));
    if (loaded) isFresh.value = false;
  }, [loaded]);
  const { kit, levels = [] } = loaded?.game === game ? loaded : {};
  const shelf = (title: string, isOn: (level: ListedLevel) => boolean): VNode | false =>
    levels.some(isOn) && (
      <Shelf key={title} title={title} levels={levels.filter(isOn)} route={route} />
    );
  const [own, sent, shipped] = [
    shelf('Yours', ({ saved }) => saved !== undefined && saved.body.author === undefined),
    shelf('Sent to you', ({ saved }) => saved?.body.author !== undefined),
    shelf('Ready to play', ({ saved }) => saved === undefined),
  ];
  const starters = kit && <Starters key="new" game={game} kit={kit} />;
  const tabs = (
    <Tabs
      label="Game"
      value={game}
      options={games.map((value) => ({ value, name: value.name }))}
      onChange={(other) => (picked.value = other)}
    />
  );
  const actions = (
    <Button icon="import" onPress={() => arcade.chooseImport('files')}>
      Import
    </Button>
  );
  return (
    <Page title="Levels" accent={game.colour} class="levels" aside={tabs} actions={actions}>
      {route.toMake ? [own, starters, sent, shipped] : [sent, shipped, own, starters]}
    </Page>
  );
}

function Shelf(props: { title: string; levels: ListedLevel[]; route: ListRoute }): VNode {
  const { title, levels, route } = props;
  const shown = useKept(title, () => CARDS_AT_FIRST);
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul class="level-shelf">
        {levels.slice(0, shown.value).map((level) => (
          <LevelCard key={level.saved?.id ?? level.name} level={level} route={route} />
        ))}
      </ul>
      {levels.length > shown.value && (
        <Button icon="more" onPress={() => (shown.value += MORE_CARDS)}>
          Show more of {levels.length}
        </Button>
      )}
    </section>
  );
}

function Starters({ game, kit }: { game: Game; kit: LevelKit }): VNode {
  const blank = { name: `My ${kit.noun}`, data: kit.blank as object };
  return (
    <section aria-label="Make a new one">
      <h2>Make a new one</h2>
      <div class="level-starters">
        <MakeCard name="From nothing" blurb="" onPick={() => edit(game, kit, blank)}>
          <Thumbnail game={game} level={kit.blank} />
        </MakeCard>
        {kit.starters.map(({ name, level }) => (
          <MakeCard
            key={name}
            name={name}
            blurb=""
            onPick={() => edit(game, kit, { name: copyName(name), data: level as object })}
          >
            <Thumbnail game={game} level={level} />
          </MakeCard>
        ))}
      </div>
    </section>
  );
}

function LevelCard({ level, route }: { level: ListedLevel; route: ListRoute }): VNode {
  const { game, kit, name, data, saved, isPlayable } = level;
  const author = saved?.body.author;
  const isOwn = saved !== undefined && author === undefined;
  const ownBlurb = isPlayable ? 'Choose it to edit.' : 'Not ready to play. Choose it to edit.';
  const play = (): void => open({ name: 'level', level, way: wayHere() });
  const copy = (): Promise<void> => edit(game, kit, { name: isOwn ? name : copyName(name), data });
  const change = (): Promise<void> => (isOwn ? edit(game, kit, level, saved.id) : copy());
  const askToDelete = (id: string): void =>
    open({
      name: 'confirm',
      question: `Delete “${name}”?`,
      detail: 'The runs that were made on it stay, and so do its scores.',
      verb: 'Delete',
      act: () => savedLevels.delete(id),
    });
  return (
    <li>
      <MakeCard
        name={name}
        blurb={level.blurb ?? (isOwn ? ownBlurb : `From ${author ?? ''}`)}
        onPick={isOwn || !isPlayable ? change : play}
      >
        <Thumbnail game={game} level={data} />
      </MakeCard>
      <div class="level-buttons">
        <Button icon="play" label={`Play ${name}`} disabled={!isPlayable} onPress={play}>
          Play
        </Button>
        <Button icon="copy" label={`Edit a copy of ${name}`} onPress={copy} />
        <Button
          icon="export"
          label={`Share ${name}`}
          disabled={!isPlayable}
          onPress={() => shareLevel(level, route)}
        />
        {saved && (
          <Button icon="bin" label={`Delete ${name}`} onPress={() => askToDelete(saved.id)} />
        )}
      </div>
    </li>
  );
}
