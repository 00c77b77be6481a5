import type { ComponentChildren, VNode } from 'preact';
import type { Round } from '#formats/cup';
import { MAX_ROUND_MINUTES, MAX_TRIES } from '#formats/cup';
import type { LastSetup } from '#formats/progress';
import type { BaseSetup } from '#engine/rules';
import { requireGame } from '#games/catalogue';
import type { Game } from '#games/game';
import { levelKey } from '#runs/boards';
import { roundOf } from '#runs/cups/rounds';
import { levelPlan } from '#runs/levels';
import type { Plan } from '#runs/plan';
import { standardPlan } from '#runs/plan';
import { picksOf } from '#runs/setup';
import { freshSeed } from '../../session/flow';
import type { ListedLevel } from '../../state/levels';
import { listLevels } from '../../state/levels';
import { back } from '../../state/routes';
import { shownGames } from '../../state/store';
import { Marquee } from '../../ui/art';
import { Button } from '../../ui/button';
import { Card } from '../../ui/cards';
import { Tabs } from '../../ui/fields';
import { useLoaded } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { Thumbnail } from '../levels/thumbnail';
import { rowsOf } from '../setup/rows';
import { formatSeconds, RoundCard } from './round-card';
import type { Draft } from './views';

const SECONDS = [30, 60, 120, 180, 240, 300, 600, MAX_ROUND_MINUTES * 60];
const TIMES = SECONDS.map((value) => ({ value, name: formatSeconds(value) }));
const TRIES = Array.from({ length: MAX_TRIES }, (_, at) => ({ value: at + 1, name: `${at + 1}` }));

/** Each pick changes the draft at once, so Back and Done are the same. */
export function RoundEditor({ draft, at }: { draft: Draft; at: number }): VNode {
  const round = draft.value.rounds[at];
  const game = requireGame(round.game);
  const change = (part: Partial<Round>, base = round): unknown =>
    (draft.value = { ...draft.value, rounds: draft.value.rounds.with(at, { ...base, ...part }) });
  const play = (plan: Plan): unknown => change({}, roundOf(plan, round));
  const done = (
    <Button look="primary" icon="check" onPress={back}>
      Done
    </Button>
  );
  return (
    <Page title={`Round ${at + 1}`} accent={game.colour} actions={done} class="cup round-editor">
      <div class="round-picks">
        <PickRow label="Game">
          {shownGames.value.map((each) => (
            <PickCard
              key={each.id}
              name={each.name}
              isChosen={each === game}
              first={each === game}
              onPick={() => each === game || play(standardPlan(each, round.seed))}
            >
              <Marquee game={each} />
            </PickCard>
          ))}
        </PickRow>
        <Picks key={game.id} game={game} round={round} onPick={play} />
      </div>
      <div class="panel column round-terms">
        <RoundCard round={round} at={at} />
        <h2>Time limit</h2>
        <Tabs
          label="Time limit"
          value={round.seconds}
          options={TIMES}
          onChange={(seconds) => change({ seconds })}
        />
        <h2>Tries</h2>
        <Tabs
          label="Tries"
          value={round.tries}
          options={TRIES}
          onChange={(tries) => change({ tries })}
        />
        <Button look="quiet" icon="restart" onPress={() => change({ seed: freshSeed() })}>
          Seed {round.seed}
        </Button>
      </div>
    </Page>
  );
}

function Picks(props: { game: Game; round: Round; onPick: (plan: Plan) => void }): VNode {
  const { game, round, onPick } = props;
  const listed = useLoaded(`levels of ${game.id}`, () => listLevels(game), []) ?? [];
  const levels = listed.filter(({ isPlayable }) => isPlayable);
  const key = round.level && levelKey(round.level.data);
  const level = levels.find(
    ({ name, data }) => name === round.level?.name && levelKey(data) === key,
  );
  const settled = level?.kit.build(level.data).picks ?? {};
  const picks = picksOf(round.mode, round.setup as unknown as BaseSetup);
  const pick = (next: LastSetup, on?: ListedLevel): void =>
    onPick(
      on ? levelPlan(game, on.kit, on, round.seed, next) : standardPlan(game, round.seed, next),
    );
  const [modes, ...others] = rowsOf(game, picks, 1)
    .filter(({ field }) => !(field in settled))
    .map((row) => (
      <PickRow key={row.field} label={row.label}>
        {row.options.map((option) => (
          <Card
            key={option.value}
            {...{ game, option }}
            field={row.field}
            chosen={option.value === row.value && !(round.level && row.field === 'mode')}
            onPick={() => pick(row.with(option.value), row.field === 'mode' ? undefined : level)}
          />
        ))}
      </PickRow>
    ));
  return (
    <>
      {modes}
      {levels.length > 0 && (
        <PickRow label="Or a level">
          {levels.map((each, place) => (
            <PickCard
              key={place}
              name={each.name}
              isChosen={each === level}
              onPick={() => pick(picks, each)}
            >
              <Thumbnail game={game} level={each.data} />
            </PickCard>
          ))}
        </PickRow>
      )}
      {others}
    </>
  );
}

function PickRow({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="pick-row" role="radiogroup" aria-label={label}>
      <h2>{label}</h2>
      <div>{children}</div>
    </div>
  );
}

interface PickCardProps {
  name: string;
  isChosen: boolean;
  first?: boolean;
  onPick: () => unknown;
  children: ComponentChildren;
}

function PickCard({ name, isChosen, first, onPick, children }: PickCardProps): VNode {
  return (
    <button
      type="button"
      class="card"
      role="radio"
      aria-checked={isChosen}
      data-first={first}
      onClick={onPick}
    >
      {children}
      <b dir="auto">{name}</b>
      {isChosen && <Icon name="check" />}
    </button>
  );
}
