import type { VNode } from 'preact';
import type { Entrant, Table } from '#formats/cup';
import { freeEntrantName } from '#formats/cup-table';
import { MAX_NAME_LENGTH } from '#formats/limits';
import { NAMELESS } from '#formats/players';
import { findGame } from '#games/catalogue';
import { standingsOf } from '#runs/cups/standings';
import { changeEntrant, triesLeft } from '#runs/cups/turns';
import { detailInWords, scoreInWords } from '#runs/cups/words';
import { focusFirst, focusOn } from '../../input/focus';
import { watchRun } from '../../session/stored-runs';
import { back, open } from '../../state/routes';
import { Avatar, colourOf } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { counted } from '../../ui/format';
import { useKept } from '../../ui/hooks';
import { Dialog, Page } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import { tidyName } from './names';
import { PlayButton } from './play-button';
import { accentOf, RoundCard } from './round-card';
import { handIn } from './sharing';
import { HelpTags } from './standings';
import { changeTable, openPage, showTable } from './tables';

interface PersonProps {
  table: Table;
  entrant: Entrant;
}

/** One person's rounds. Here someone who was skipped can catch up. */
export function Person({ table, entrant }: PersonProps): VNode {
  const standing = standingsOf(table).find((row) => row.entrant === entrant);
  const firstScored = entrant.entries.findIndex(({ best }) => best);
  const isFromFile = entrant.is.kind === 'hand-in';
  const go = (page: 'rename' | 'hand-in') => () =>
    openPage({ page, table: table.cup.id, entrant: entrant.id });
  const askToRemove = (): void =>
    open({
      name: 'confirm',
      question: 'Remove this hand-in?',
      detail: `${entrant.name} leaves the table until the file is imported again.`,
      verb: 'Remove',
      async act() {
        const isOther = (other: Entrant): boolean => other.id !== entrant.id;
        await changeTable(table.cup.id, (now) => ({
          ...now,
          entrants: now.entrants.filter(isOther),
        }));
        showTable(table.cup.id);
      },
    });
  const actions = (
    <div class="row">
      <Button look="quiet" icon="pencil" onPress={go('rename')}>
        Rename
      </Button>
      {isFromFile ? (
        <Button look="quiet" icon="bin" onPress={askToRemove}>
          Remove
        </Button>
      ) : (
        <Button icon="export" disabled={standing?.points === 0} onPress={go('hand-in')}>
          Hand in
        </Button>
      )}
    </div>
  );
  const aside = (
    <b>
      <Avatar picture={entrant.picture} /> {counted(standing?.points ?? 0, 'point')}
    </b>
  );
  const accent = colourOf(entrant.picture);
  return (
    <Page title={entrant.name} {...{ accent, aside, actions }} class="cup cup-person">
      <ol class="round-cards">
        {table.cup.rounds.map((round, at) => {
          const [{ best, tries }, own] = [entrant.entries[at], standing?.rounds[at]];
          const turn = { entrant, round: at };
          return (
            <li key={at} style={accentOf(round)}>
              <RoundCard round={round} at={at} />
              <p class="own-score">
                <b>{best ? scoreInWords(round, best) : 'No score'}</b> <HelpTags tries={[best]} />
                <small>{best && detailInWords(round, best)}</small>
                <small>
                  {own && `Place ${own.place} · `}
                  {tries} of {counted(round.tries, 'try', 'tries')}{' '}
                  {isFromFile ? 'declared' : 'used'}
                </small>
              </p>
              <div class="row">
                {best && (
                  <Button icon="eye" first={at === firstScored} onPress={() => watchRun(best.run)}>
                    Watch
                  </Button>
                )}
                {triesLeft(table, turn) > 0 && findGame(round.game) && (
                  <PlayButton {...{ table, turn }} onBotDone={focusFirst} />
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </Page>
  );
}

/** A hand-in asks too, or thirty arcades with no players would all send "Player". */
export function NameForm({ table, entrant, handsIn }: PersonProps & { handsIn: boolean }): VNode {
  const typed = useKept('name', () => (entrant.name === NAMELESS ? '' : entrant.name));
  const wanted = tidyName(typed.value);
  const save = async (): Promise<void> => {
    const name = freeEntrantName(table, { ...entrant, name: wanted });
    await changeTable(table.cup.id, (now) => changeEntrant(now, entrant.id, () => ({ name })));
    if (!handsIn || (await handIn(table.cup, { ...entrant, name }))) back();
  };
  return (
    <Dialog title={handsIn ? 'Hand in' : 'Rename'}>
      {handsIn && <p>The file holds your best try at each round, under this name.</p>}
      <TextField
        label="Name"
        value={typed.value}
        maxLength={MAX_NAME_LENGTH}
        first={wanted === '' || !handsIn}
        onChange={(name) => (typed.value = name)}
        onDone={() => focusOn(document.querySelector('.dialog > .row .primary'))}
      />
      <div class="row">
        <Button
          look="primary"
          icon={handsIn ? 'export' : 'check'}
          first={handsIn && wanted !== ''}
          disabled={wanted === ''}
          onPress={save}
        >
          {handsIn ? 'Save the file' : 'Save'}
        </Button>
        <Button onPress={back}>Cancel</Button>
      </div>
    </Dialog>
  );
}
