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

/** The screens that a tile can open, instead of choosing its player. */
const OPENERS = {
  player: { question: 'Edit which player?', icon: 'pencil' },
  career: { question: 'Whose progress?', icon: 'chart' },
} as const;
type Task = 'choose' | keyof typeof OPENERS;

/** With a seat, it picks who sits there. Without, it picks whose arcade it is. */
export function Players({ route: { seat } }: { route: RouteNamed<'players'> }): VNode {
  const task = useKept<Task>('task', () => 'choose');
  const toggle = (other: Task): void => {
    task.value = task.value === other ? 'choose' : other;
  };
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
      {seat === undefined && (
        <Button icon="chart" pressed={task.value === 'career'} onPress={() => toggle('career')}>
          Progress
        </Button>
      )}
      <Button icon="pencil" pressed={task.value === 'player'} onPress={() => toggle('player')}>
        Edit
      </Button>
    </>
  );
  const question = seat === undefined ? 'Who is playing?' : `Who is player ${seat + 1}?`;
  return (
    <Page
      title={task.value === 'choose' ? question : OPENERS[task.value].question}
      actions={actions}
      class="players"
    >
      <div class="player-tiles" data-many={everyone.value.length > FEW}>
        {everyone.value.map(({ id, name, picture }) => (
          <Tile
            key={id}
            {...{ name, picture }}
            isChosen={id === chosen}
            onPress={() =>
              task.value === 'choose' ? choose(id) : open({ name: task.value, who: id })
            }
          >
            {task.value !== 'choose' ? (
              <Icon name={OPENERS[task.value].icon} />
            ) : (
              id === chosen && <Icon name="check" />
            )}
          </Tile>
        ))}
        {task.value === 'choose' && (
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
