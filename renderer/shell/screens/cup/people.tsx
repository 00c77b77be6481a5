import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Cup, Entrant } from '#formats/cup';
import { MAX_AT_ONE_COMPUTER } from '#formats/cup';
import { withEntrant } from '#formats/cup-table';
import { MAX_NAME_LENGTH } from '#formats/limits';
import { foldName } from '#formats/players';
import { focusFirst } from '../../input/focus';
import { current } from '../../state/belongings';
import { Avatar, colourOf } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { counted } from '../../ui/format';
import { useKept } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import { tidyName } from './names';
import { candidatesFor, isSamePerson, lastTime, newGuest } from './candidates';
import { playerOf } from './lending';
import { addCup, changeTable, findTable, showTable } from './tables';
import './people.css';

/** Past this many, the tiles shrink so that a whole class is on one screen. */
const FEW = 12;

function hasPlayed({ entries }: Entrant): boolean {
  return entries.some(({ tries }) => tries > 0);
}

/** Who plays at this computer, in their order for the first round. Latecomers are added here too. */
export function People({ cup }: { cup: Cup }): VNode {
  const entered = findTable(cup.id)?.entrants.filter(({ is }) => is.kind !== 'hand-in') ?? [];
  const all = useKept('all', () => candidatesFor(cup, entered));
  const chosen = useKept('chosen', () =>
    entered.length > 0 ? entered : all.value.filter((each) => playerOf(each)?.id === current.value),
  );
  const typed = useSignal('');
  const reason = useSignal('');
  const isChosen = (one: Entrant): boolean => chosen.value.some(({ id }) => id === one.id);

  const choose = (...comers: Entrant[]): void => {
    const next = [...chosen.value, ...comers.filter((comer) => !isChosen(comer))];
    chosen.value = next.slice(0, MAX_AT_ONE_COMPUTER);
    const isOver = next.length > MAX_AT_ONE_COMPUTER;
    reason.value = isOver ? `At most ${MAX_AT_ONE_COMPUTER} can play at one computer.` : '';
  };
  const toggle = (one: Entrant): void => {
    if (!isChosen(one)) return choose(one);
    reason.value = hasPlayed(one) ? `${one.name} has already played, and stays in.` : '';
    if (!hasPlayed(one)) chosen.value = chosen.value.filter(({ id }) => id !== one.id);
  };
  /** False if the name cannot be had. */
  const addTyped = (): boolean => {
    const name = tidyName(typed.value);
    if (name === '') return true;
    const known = all.value.find((each) => foldName(each.name) === foldName(name));
    if (known && isChosen(known)) {
      reason.value = `${known.name} is already in. For a second ${known.name}, add an initial.`;
      return false;
    }
    const comer = known ?? newGuest(cup, name, all.value);
    choose(comer);
    if (!isChosen(comer)) return false;
    if (!known) all.value = [...all.value, comer];
    typed.value = '';
    return true;
  };
  const start = async (): Promise<void> => {
    if (!addTyped()) return;
    await addCup(cup);
    await changeTable(cup.id, (table) => {
      const stays = (one: Entrant): boolean =>
        one.is.kind === 'hand-in' || hasPlayed(one) || isChosen(one);
      const entrants = table.entrants.filter(stays);
      return chosen.value.reduce(withEntrant, { ...table, entrants });
    });
    showTable(cup.id);
  };

  const earlier = lastTime(cup);
  const regulars = all.value.filter((one) => earlier.some((each) => isSamePerson(one, each)));
  const isEmpty = chosen.value.length === 0 && entered.length === 0 && typed.value.trim() === '';
  const actions = (
    <Button look="primary" icon="play" first disabled={isEmpty} onPress={start}>
      {entered.length > 0 ? 'Done' : 'Start'}
    </Button>
  );
  const count = <b role="status">{counted(chosen.value.length, 'player')}</b>;
  return (
    <Page
      title="Who is in?"
      accent="var(--gold)"
      aside={count}
      actions={actions}
      class="cup cup-people"
    >
      <div class="row">
        <div class="cup-name">
          <TextField
            label="Add a name"
            value={typed.value}
            maxLength={MAX_NAME_LENGTH}
            onChange={(name) => (typed.value = name)}
            onDone={() => (typed.value.trim() === '' ? focusFirst() : addTyped())}
          />
        </div>
        <Button icon="more" label="Add this name" onPress={addTyped} />
        {all.value.length > 2 && (
          <Button onPress={() => choose(...all.value.filter(({ is }) => is.kind !== 'bot'))}>
            Everyone
          </Button>
        )}
        {regulars.length > 1 && <Button onPress={() => choose(...regulars)}>As last time</Button>}
      </div>
      <p class="reason" role="alert">
        {reason.value}
      </p>
      <div class="player-tiles" data-many={all.value.length > FEW}>
        {all.value.map((one) => (
          <button
            key={one.id}
            type="button"
            class="player-tile"
            role="checkbox"
            aria-checked={isChosen(one)}
            style={{ '--accent': colourOf(one.picture) }}
            onClick={() => toggle(one)}
          >
            {one.is.kind === 'bot' && <span class="tag">Bot</span>}
            <Avatar picture={one.picture} />
            <b dir="auto">{one.name}</b>
            {isChosen(one) && <Icon name="check" />}
          </button>
        ))}
      </div>
    </Page>
  );
}
