import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '#formats/limits';
import type { Picture, Player } from '#formats/players';
import { focusOn } from '../../input/focus';
import { addPlayer, changePlayer, deletePlayer, everyone, objectionTo } from '../../state/roster';
import type { RouteNamed } from '../../state/routes';
import { back, open } from '../../state/routes';
import { Avatar, colourOf } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { COLOURS, FIGURES, freshPicture } from '../../ui/figures';
import { useKept } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import { deleteAnswersOf } from '../lessons/answers';

function askToDelete({ id, name }: Player): void {
  open({
    name: 'confirm',
    question: `Delete ${name}?`,
    detail:
      'Their runs stay on the boards and in History. Their feats, lessons, assists and controls go.',
    verb: 'Delete player',
    act() {
      void deleteAnswersOf(id);
      deletePlayer(id);
      // Past their form too, which has nobody left to show.
      back();
      back();
    },
  });
}

export function PlayerForm({ route: { who, onAdded } }: { route: RouteNamed<'player'> }): VNode {
  const player = everyone.value.find(({ id }) => id === who);
  const name = useKept('name', () => player?.name ?? '');
  const picture = useKept(
    'picture',
    () => player?.picture ?? freshPicture(everyone.value.map((each) => each.picture)),
  );
  const objection = useKept<string | null>('objection', () => null);
  const save = (): void => {
    objection.value = objectionTo(name.value, who);
    if (objection.value !== null) return focusOn(document.querySelector('.text-line input'));
    const looks = { name: name.value, picture: picture.value };
    back();
    if (who !== undefined) return changePlayer(who, looks);
    const added = addPlayer(looks);
    onAdded?.(added);
  };
  const actions = (
    <>
      {player && everyone.value.length > 1 && (
        <Button look="danger" icon="bin" onPress={() => askToDelete(player)}>
          Delete
        </Button>
      )}
      <Button look="primary" icon="check" onPress={save}>
        Save
      </Button>
    </>
  );
  const option = (label: string, change: Partial<Picture>): VNode => {
    const changed = { ...picture.value, ...change };
    const isChosen =
      changed.figure === picture.value.figure && changed.colour === picture.value.colour;
    return (
      <button
        key={label}
        type="button"
        class="picture-option"
        role="radio"
        aria-label={label}
        aria-checked={isChosen}
        onClick={() => (picture.value = changed)}
      >
        <Avatar picture={changed} />
      </button>
    );
  };
  return (
    <Page
      title={player ? 'Edit player' : 'New player'}
      accent={colourOf(picture.value)}
      actions={actions}
      class="player-form"
    >
      <div class="panel column">
        <div class="portrait">
          <Avatar picture={picture.value} />
        </div>
        <TextField
          label="Name"
          first
          value={name.value}
          maxLength={MAX_NAME_LENGTH}
          onChange={(typed) => {
            name.value = typed;
            objection.value = null;
          }}
          onDone={() => focusOn(document.querySelector('.picture-option[aria-checked="true"]'))}
        />
        <p class="reason" role="alert">
          {objection.value}
        </p>
      </div>
      <div class="panel column">
        <h2>Picture</h2>
        <div class="picture-options" role="radiogroup" aria-label="Picture">
          {Object.entries(FIGURES).map(([figure, each]) => option(each.name, { figure }))}
        </div>
        <h2>Colour</h2>
        <div class="picture-options" role="radiogroup" aria-label="Colour">
          {COLOURS.map((each, colour) => option(each.name, { colour }))}
        </div>
      </div>
    </Page>
  );
}
