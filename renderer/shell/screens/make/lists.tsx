// What a bot or a game can start from, and those that the player has already.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { kitOf } from '#code/bot/kits';
import { STARTERS } from '#code/game/starters';
import type { Piece } from '#code/piece';
import { newPiece } from '#code/piece';
import { findGame } from '#games/catalogue';
import type { Game } from '#games/game';
import { defaultMode } from '#runs/setup';
import { focusFirst } from '../../input/focus';
import type { Made } from '../../state/creations';
import { open } from '../../state/routes';
import { arcade, shownGames } from '../../state/store';
import { Picture } from '../../ui/art';
import { Button } from '../../ui/button';
import { formatDate } from '../../ui/format';
import { useLoaded } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { listPieces, pieces as store, withNewId } from '../code/pieces';
import { MakeCard } from './make-card';
import { Still } from './still';

function usePieces(use: Piece['use']): Made<Piece>[] | null {
  const pieces = useLoaded('pieces', () => listPieces(use), []);
  // The screen had nothing to give the focus to when it opened.
  useLayoutEffect(() => {
    if (pieces && document.activeElement === document.body) focusFirst();
  }, [pieces]);
  return pieces;
}

export function GameList(): VNode | null {
  const pieces = usePieces('game');
  if (pieces === null) return null;
  return (
    <List title="Make a game" heading="Your games" pieces={pieces}>
      {STARTERS.map(({ name, blurb, code }, place) => (
        <MakeCard
          key={name}
          name={name}
          blurb={blurb}
          first={place === 0 && pieces.length === 0}
          onPick={() => begin({ use: 'game', subject: name, name, code }, pieces)}
        >
          <Still code={code} />
        </MakeCard>
      ))}
    </List>
  );
}

export function BotList(): VNode | null {
  const pieces = usePieces('bot');
  if (pieces === null) return null;
  const beginFor = async (game: Game): Promise<void> => {
    const { starter } = await kitOf(game);
    begin({ use: 'bot', subject: game.id, name: 'My bot', code: starter }, pieces);
  };
  return (
    <List title="Write a bot" heading="Your bots" pieces={pieces}>
      {shownGames.value
        .filter((game) => game.loadBotKit !== undefined)
        .map((game, place) => (
          <MakeCard
            key={game.id}
            name={game.name}
            blurb={game.tagline}
            first={place === 0 && pieces.length === 0}
            onPick={() => beginFor(game)}
          >
            <Poster game={game} />
          </MakeCard>
        ))}
    </List>
  );
}

/** It is stored at its first change, so that looking at a starter leaves nothing behind. */
function begin(
  parts: Pick<Piece, 'use' | 'subject' | 'name' | 'code'>,
  others: Made<Piece>[],
): void {
  const taken = new Set(others.map(({ body }) => body.name));
  let name = parts.name;
  for (let number = 2; taken.has(name); number++) name = `${parts.name} ${number}`;
  open({ name: 'code', piece: withNewId(newPiece({ ...parts, name })) });
}

interface ListProps {
  title: string;
  heading: string;
  pieces: Made<Piece>[];
  children: ComponentChildren;
}

function List({ title, heading, pieces, children }: ListProps): VNode {
  const actions = (
    <Button icon="import" onPress={() => arcade.chooseImport('files')}>
      Import
    </Button>
  );
  return (
    <Page title={title} class="make" actions={actions}>
      {pieces.length > 0 && (
        <>
          <h2>{heading}</h2>
          <ul class="make-pieces">
            {pieces.map((made, place) => (
              <Kept key={made.id} made={made} first={place === 0} />
            ))}
          </ul>
          <h2>Start a new one</h2>
        </>
      )}
      <div class="make-starters" data-alone={pieces.length === 0}>
        {children}
      </div>
    </Page>
  );
}

function Kept({ made, first }: { made: Made<Piece>; first: boolean }): VNode {
  const { use, subject, name, date, best, code, mayRun } = made.body;
  const game = use === 'bot' ? findGame(subject) : undefined;
  const facts = [
    formatDate(date),
    game?.name,
    best === null ? null : `Best ${best}`,
    mayRun ? null : 'Not run yet',
  ];
  const askToDelete = (): void =>
    open({
      name: 'confirm',
      question: `Delete “${name}”?`,
      detail: 'Its code and its earlier versions will be gone for good.',
      verb: 'Delete',
      act: () => store.delete(made.id),
    });
  return (
    <li>
      <MakeCard
        name={name}
        first={first}
        blurb={facts.filter(Boolean).join(' · ')}
        onPick={() => open({ name: 'code', piece: made })}
      >
        {game ? <Poster game={game} /> : mayRun ? <Still code={code} /> : <Icon name="import" />}
      </MakeCard>
      <Button icon="bin" look="quiet" label={`Delete ${name}`} onPress={askToDelete} />
    </li>
  );
}

function Poster({ game }: { game: Game }): VNode {
  return <Picture game={game} field="mode" value={defaultMode(game)} />;
}
