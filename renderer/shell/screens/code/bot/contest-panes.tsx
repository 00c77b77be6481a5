import type { VNode } from 'preact';
import type { BotKit } from '#engine/bot-kit';
import type { BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import { open } from '../../../state/routes';
import { Button } from '../../../ui/button';
import { percent } from '../../../ui/fields';
import { formatTicks } from '../../../ui/format';
import type { Draft } from '../draft';
import type { Contest, Scores } from './contest';
import { HOUSE, SEEDS } from './contest';

const ROWS: Record<keyof Scores, string> = {
  yours: 'Your bot',
  before: 'Last time',
  novice: 'Novice',
  regular: 'Regular',
  expert: 'Expert',
};

interface PaneProps {
  contest: Contest;
  draft: Draft;
  /** Shows that seed in the picture. */
  onWatch: (seed: number) => void;
}

export function TrialPane(props: PaneProps & { trial: BotKit<BaseState>['trial'] }): VNode {
  const { contest, draft, trial } = props;
  const scores = contest.scores.value;
  const isOn = contest.doing.value === 'trial';
  const begin = (): void => {
    draft.settle();
    void contest.holdTrial(draft.piece.value.code, trial.ticks);
  };
  return (
    <div class="contest">
      <div class="contest-head">
        <Button
          look="primary"
          icon={isOn ? 'stop' : 'flag'}
          disabled={draft.runnable.value === null}
          onPress={isOn ? () => contest.stop() : begin}
        >
          {isOn ? `Stop (${scores?.yours.length ?? 0} of ${SEEDS.length})` : 'Hold a trial'}
        </Button>
        <p class="dim">
          {trial.label} in up to {formatTicks(trial.ticks)} of play, on the same {SEEDS.length}{' '}
          seeds as the three house bots.
        </p>
      </div>
      <FaultNote {...props} />
      {scores && scores.yours.length > 0 && <Chart scores={scores} />}
    </div>
  );
}

function Chart({ scores }: { scores: Scores }): VNode {
  const count = scores.yours.length;
  const rows = (Object.keys(ROWS) as (keyof Scores)[]).filter((key) => scores[key].length > 0);
  const most = Math.max(1e-9, ...rows.flatMap((key) => scores[key].slice(0, count)));
  const winsOver = (others: number[]): number =>
    scores.yours.filter((measure, seed) => measure > others[seed]).length;
  return (
    <table class="trial">
      <thead>
        <tr>
          <th>Bot</th>
          <th>Each seed</th>
          <th>Average</th>
          <th>You won</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((key) => {
          const measures = scores[key].slice(0, count);
          const mean = measures.reduce((sum, each) => sum + each, 0) / measures.length;
          return (
            <tr key={key} data-house={(HOUSE as string[]).includes(key)}>
              <th scope="row">{ROWS[key]}</th>
              <td>
                <span class="trial-bar" style={{ '--filled': percent(mean / most) }}>
                  {measures.map((measure, seed) => (
                    <i key={seed} style={{ left: percent(Math.max(0, measure) / most) }} />
                  ))}
                </span>
              </td>
              <td>{mean.toLocaleString('en', { maximumFractionDigits: mean < 100 ? 1 : 0 })}</td>
              <td>{key !== 'yours' && `${winsOver(measures)} of ${count}`}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function BoardPane(props: PaneProps & { game: Game; seed: number }): VNode {
  const { contest, draft, game, seed } = props;
  const isOn = contest.doing.value === 'run';
  const begin = (): void => {
    draft.settle();
    // Even an untouched starter is kept once it has a run, or it could not join a cup.
    draft.change({});
    const { code, name } = draft.piece.value;
    void contest.post(code, name, seed);
  };
  return (
    <div class="contest">
      <div class="contest-head">
        <Button
          look="primary"
          icon={isOn ? 'stop' : 'trophy'}
          disabled={draft.runnable.value === null}
          onPress={isOn ? () => contest.stop() : begin}
        >
          {isOn ? `Stop (${formatTicks(contest.playedTicks.value)})` : 'Post a run'}
        </Button>
        <p class="dim">
          Your bot plays seed {seed} to the end. That is an ordinary run, on a board for bots. It
          can also join a cup, as a player.
        </p>
      </div>
      <FaultNote {...props} />
      {!isOn && <Posted contest={contest} game={game} />}
    </div>
  );
}

function Posted({ contest, game }: { contest: Contest; game: Game }): VNode | null {
  if (contest.posted.value === null) return null;
  const { run, place, isSaved } = contest.posted.value;
  const { board, result } = run;
  return (
    <div class="row posted" role="status">
      <p>
        <b>{game.formatScore(result.score)}</b>{' '}
        {place === null
          ? 'It does not rank, so it is in History.'
          : `Place ${place} among players’ bots.`}
        {!isSaved && ' It is not saved yet.'}
      </p>
      <Button icon="eye" onPress={() => open({ name: 'replay', run })}>
        Watch
      </Button>
      {board !== null && (
        <Button icon="trophy" onPress={() => open({ name: 'scores', game, board })}>
          Scores
        </Button>
      )}
    </div>
  );
}

function FaultNote({ contest, onWatch }: PaneProps): VNode | null {
  if (contest.fault.value === null) return null;
  const { seed, line, text } = contest.fault.value;
  return (
    <div class="code-fault" role="alert">
      <Button look="danger" icon="eye" onPress={() => onWatch(seed)}>
        Seed {seed}
      </Button>
      <p>
        {line !== null && `Line ${line}: `}
        {text}
      </p>
    </div>
  );
}
