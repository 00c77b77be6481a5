import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { boardOf } from '#runs/boards';
import type { Game, Option } from '#games/game';
import type { Feat } from '#games/goals';
import { standingIn } from '#runs/feats';
import { NextBot } from '../../house/next-bot';
import { takenSeats } from '../../input/joining';
import { noteSeats } from '../../input/seat-notes';
import { startRun } from '../../session/flow';
import { FeatProgress } from '../feats/feat-parts';
import { scoreOf } from '../scores/run-words';
import { useBoard } from '../scores/use-board';
import { prepareSounds } from '../../sound/preparing';
import { withoutLocked } from '../../state/locks';
import { ownRuns, shownName } from '../../state/people';
import type { RouteNamed } from '../../state/routes';
import { open } from '../../state/routes';
import { changeProgress, progress } from '../../state/belongings';
import { Picture, presentationOf } from '../../ui/art';
import { Button } from '../../ui/button';
import { Ratings } from '../../ui/cards';
import { Toggle } from '../../ui/fields';
import { useKept } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { ContinueButton } from '../unfinished/continue-button';
import { lastPicks, planFor } from './last-plan';
import { locksFor } from './locked-picks';
import { PaintPick } from './paint-pick';
import { PickRows } from './pick-rows';
import type { Row } from './rows';
import { chosenIn, paintRowsOf, rowsOf } from './rows';
import { playersIn, Seats, useSeating } from './seats';
import { TwistPick } from './twist-pick';
import './setup.css';

interface Preview {
  field: string;
  option: Option;
}

export function Setup({ route: { game } }: { route: RouteNamed<'setup'> }): VNode {
  const picks = useKept('picks', () => lastPicks(game));
  const seating = useSeating(game);
  const wantedGhost = useKept<'best' | 'author' | null>('ghost', () => 'best');
  // Not kept with the last set-up: a twist is for an evening, and the lobby's board is the usual one.
  const twist = useKept<string | undefined>('twist', () => undefined);
  const visited = useSignal<Preview | null>(null);
  useEffect(() => void presentationOf(game).then(prepareSounds), [game]);

  const players = playersIn(game, picks.value.mode, seating.value);
  const allowed = withoutLocked(game, picks.value, players.length);
  const rows = rowsOf(game, allowed, players.length);
  const shared = { ...allowed.shared, ...(twist.value && { twist: twist.value }) };
  const twisted = withoutLocked(game, { ...allowed, shared }, players.length);
  const plan = planFor(game, twisted, players.length);
  const best = useBoard(boardOf(game, plan)).at(0);
  const ownBest = useBoard(boardOf(game, plan), ownRuns()).at(0);
  const hasAuthor = Boolean(game.authorRun?.(plan.mode, plan.start.setup));
  const ghost = wantedGhost.value === 'author' && !hasAuthor ? 'best' : wantedGhost.value;

  const lockOf = locksFor(game, players.length);
  const pick = (row: Row, { value }: Option): void => {
    picks.value = row.with(value);
    changeProgress({ lastSetups: { ...progress.value.lastSetups, [game.id]: picks.value } });
  };
  const visit = ({ field }: Row, option: Option): void => {
    const shown = visited.value;
    if (shown?.field !== field || shown.option.value !== option.value)
      visited.value = { field, option };
  };
  const shown = visited.value ?? { field: 'mode', option: chosenIn(rows[0]) };
  const play = (): Promise<void> =>
    startRun(plan, {
      devices: noteSeats(players),
      ghost,
    });
  const actions = (
    <>
      {game.loadLevels && (
        <Button icon="pencil" onPress={() => open({ name: 'levels', game })}>
          Levels
        </Button>
      )}
      <ContinueButton game={game} />
      <Button look="primary" icon="play" first onPress={play}>
        Play
      </Button>
    </>
  );
  const record = best && (
    <p class="row best">
      <Icon name="trophy" /> {scoreOf(best)} <bdi class="dim">{shownName(best)}</bdi>
      {ownBest && ownBest.id !== best.id && <small>Your best: {scoreOf(ownBest)}</small>}
    </p>
  );
  return (
    <Page
      title={game.name}
      accent={game.colour}
      aside={
        <>
          {record}
          <NextBot {...{ game, plan, ownBest }} />
        </>
      }
      actions={actions}
      foot={<Seats game={game} mode={picks.value.mode} seating={seating} />}
      class="setup"
    >
      <PickRows
        {...{ game, rows, lockOf }}
        seated={takenSeats(seating.value).length}
        onPick={pick}
        onVisit={visit}
      />
      <div class="panel column setup-side">
        {paintRowsOf(game, allowed, players.length).map((row) => (
          <PaintPick key={row.player} {...{ game, row, lockOf }} onPick={pick} onVisit={visit} />
        ))}
        <Showcase game={game} {...shown} lock={lockOf(shown, shown.option)} />
        <TwistPick
          game={game}
          mode={plan.mode}
          seats={players.length}
          picked={plan.start.setup.twist}
          onPick={(id) => (twist.value = id)}
        />
        {game.ghostModes?.includes(plan.mode) && ownBest && (
          <Toggle
            label="Race my best as a ghost"
            value={ghost === 'best'}
            onChange={(isOn) => (wantedGhost.value = isOn ? 'best' : null)}
          />
        )}
        {hasAuthor && (
          <Toggle
            label="Race the author’s ghost"
            value={ghost === 'author'}
            onChange={(isOn) => (wantedGhost.value = isOn ? 'author' : null)}
          />
        )}
      </div>
    </Page>
  );
}

function Showcase(props: Preview & { game: Game; lock: Feat | null }): VNode {
  const { game, field, option, lock } = props;
  return (
    <div class="column showcase" aria-live="polite">
      <Picture game={game} field={field} value={option.value} />
      <b>{option.name}</b>
      <p>{option.blurb}</p>
      <Ratings option={option} />
      {lock && (
        <p class="showcase-lock">
          <Icon name="lock" /> <strong>{lock.name}</strong> opens it. {lock.asks}{' '}
          <FeatProgress {...standingIn(progress.value.feats, game, lock)} />
        </p>
      )}
    </div>
  );
}
