import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Cup, Round } from '#formats/cup';
import { MAX_CUP_NAME_LENGTH, MAX_ROUNDS } from '#formats/cup';
import { freeName } from '#formats/free-name';
import { cupOf, roundOf } from '#runs/cups/rounds';
import { standardPlan } from '#runs/plan';
import { focusFirst } from '../../input/focus';
import { freshSeed } from '../../session/flow';
import { shownGames } from '../../state/store';
import { Button } from '../../ui/button';
import { counted } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import { tidyName } from './names';
import { accentOf, RoundFace } from './round-card';
import { sendOut } from './sharing';
import { addCup, isCupNamed, openPage, showTable, tables } from './tables';
import type { Draft } from './views';
import './builder.css';

const FIRST_TERMS = { seconds: 180, tries: 1 };

export function buildCup(wanted: string, rounds: Round[]): void {
  const name = freeName(wanted, MAX_CUP_NAME_LENGTH, isCupNamed);
  openPage({ page: 'build', draft: signal({ name, rounds }) });
}

export function Builder({ draft }: { draft: Draft }): VNode {
  const { name, rounds } = draft.value;
  const change = (next: Round[]): unknown => (draft.value = { name, rounds: next });
  const edit = (round: number): void => openPage({ page: 'round', draft, round });
  const add = (): void => {
    const game = shownGames.value[rounds.length % shownGames.value.length];
    change([...rounds, roundOf(standardPlan(game, freshSeed()), rounds.at(-1) ?? FIRST_TERMS)]);
    edit(rounds.length);
  };
  const remove = (at: number): void => {
    change(rounds.toSpliced(at, 1));
    requestAnimationFrame(() => document.activeElement === document.body && focusFirst());
  };
  const finished = (): Cup => cupOf(tidyName(name) || 'Cup', rounds);
  const send = async (): Promise<void> => {
    const cup = finished();
    // Kept first: a cup that went out and is not here could take no hand-ins.
    const isNew = await addCup(cup);
    if (await sendOut(cup)) showTable(cup.id);
    else if (isNew) await tables.delete(cup.id);
  };
  const isEmpty = rounds.length === 0;
  const minutes = Math.ceil(rounds.reduce((sum, each) => sum + each.seconds * each.tries, 0) / 60);
  const actions = (
    <>
      <Button icon="export" disabled={isEmpty} onPress={send}>
        Send out
      </Button>
      <Button
        look="primary"
        icon="play"
        first={!isEmpty}
        disabled={isEmpty}
        onPress={() => openPage({ page: 'people', cup: finished() })}
      >
        Play here
      </Button>
    </>
  );
  return (
    <Page title="A new cup" accent="var(--gold)" actions={actions} class="cup cup-builder">
      <div class="cup-name">
        <TextField
          label="Name"
          value={name}
          maxLength={MAX_CUP_NAME_LENGTH}
          onChange={(typed) => (draft.value = { name: typed, rounds })}
          onDone={focusFirst}
        />
      </div>
      <ol class="round-cards">
        {rounds.map((round, at) => (
          <li key={at} style={accentOf(round)}>
            <button type="button" class="card round-card" onClick={() => edit(at)}>
              <RoundFace round={round} at={at} />
            </button>
            <div class="row">
              <Button
                look="quiet"
                icon="←"
                label={`Play round ${at + 1} earlier`}
                disabled={at === 0}
                onPress={() => change(rounds.toSpliced(at - 1, 2, round, rounds[at - 1]))}
              />
              <Button
                look="quiet"
                icon="bin"
                label={`Remove round ${at + 1}`}
                onPress={() => remove(at)}
              />
            </div>
          </li>
        ))}
        {rounds.length < MAX_ROUNDS && (
          <li>
            <button type="button" class="cup-choice new" data-first={isEmpty} onClick={add}>
              <Icon name="more" />
              <b>Add a round</b>
            </button>
          </li>
        )}
      </ol>
      {!isEmpty && (
        <p class="dim cup-note">
          Choose a round to change it. Each player needs up to {counted(minutes, 'minute')}.
        </p>
      )}
    </Page>
  );
}
