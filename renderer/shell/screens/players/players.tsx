import type { ComponentChildren, VNode } from 'preact';
import type { Picture } from '#formats/players';
import { foldName } from '#formats/players';
import { focusOn } from '../../input/focus';
import { usePresses } from '../../input/presses';
import type { Who } from '../../state/belongings';
import { current, PARTNER, VISITOR } from '../../state/belongings';
import { lineup, takeSeat } from '../../state/lineup';
import { everyone, switchTo, VISITOR_NAME } from '../../state/roster';
import type { RouteNamed } from '../../state/routes';
import { back, open } from '../../state/routes';
import { Avatar, colourOf } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { useKept } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { BirthdayButton } from '../birthday/birthday';
import './players.css';

/** Past this many, the tiles shrink so that a whole class is on one screen. */
const FEW = 11;

/** With a seat, it picks who sits there. Without, it picks whose arcade it is. */
export function Players({ route: { seat } }: { route: RouteNamed<'players'> }): VNode {
  const isEditing = useKept('editing', () => false);
  const chosen = seat === undefined ? current.value : lineup.value[seat];
  const choose = (who: Who): void => {
    if (seat) takeSeat(seat, who === VISITOR ? PARTNER : who);
    else switchTo(who);
    back();
  };
  useJumpToLetter();
  const actions = (
    <>
      {seat === undefined && <BirthdayButton />}
      <Button
        icon="pencil"
        pressed={isEditing.value}
        onPress={() => (isEditing.value = !isEditing.value)}
      >
        Edit
      </Button>
    </>
  );
  const question = seat === undefined ? 'Who is playing?' : `Who is player ${seat + 1}?`;
  return (
    <Page
      title={isEditing.value ? 'Edit which player?' : question}
      actions={actions}
      class="players"
    >
      <div class="player-tiles" data-many={everyone.value.length > FEW}>
        {everyone.value.map(({ id, name, picture }) => (
          <Tile
            key={id}
            {...{ name, picture }}
            isChosen={id === chosen}
            onPress={() => (isEditing.value ? open({ name: 'player', who: id }) : choose(id))}
          >
            {isEditing.value ? <Icon name="pencil" /> : id === chosen && <Icon name="check" />}
          </Tile>
        ))}
        {!isEditing.value && (
          <Tile
            name={VISITOR_NAME}
            isChosen={chosen === VISITOR || chosen === PARTNER}
            onPress={() => choose(VISITOR)}
          />
        )}
        <button
          type="button"
          class="player-tile new"
          onClick={() => open({ name: 'player', onAdded: choose })}
        >
          <Icon name="more" />
          <b>New player</b>
        </button>
      </div>
    </Page>
  );
}

/** A letter goes to the next name that begins with it. */
function useJumpToLetter(): void {
  usePresses(({ character = '', isShortcut }) => {
    const letter = foldName(character);
    if (letter === '' || isShortcut) return false;
    const tiles = [...document.querySelectorAll<HTMLElement>('.player-tile')].filter((tile) =>
      foldName(tile.innerText).startsWith(letter),
    );
    const next = tiles.findIndex((tile) => tile === document.activeElement) + 1;
    focusOn(tiles.at(next) ?? tiles.at(0));
    return tiles.length > 0;
  }, 'capture');
}

interface TileProps {
  name: string;
  picture?: Picture;
  isChosen: boolean;
  onPress: () => void;
  children?: ComponentChildren;
}

function Tile({ name, picture, isChosen, onPress, children }: TileProps): VNode {
  return (
    <button
      type="button"
      class="player-tile"
      style={{ '--accent': colourOf(picture) }}
      aria-current={isChosen}
      data-first={isChosen}
      onClick={onPress}
    >
      <Avatar picture={picture} />
      <b dir="auto">{name}</b>
      {children}
    </button>
  );
}
