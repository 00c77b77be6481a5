import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { BOARD_PLACES } from '#formats/limits';
import type { RunSummary } from '#formats/run';
import { boardOf } from '#runs/boards';
import { isHouseRun } from '../../house/ladder';
import { nextToBeat, passedBetween, rivalsAmong } from '../../house/rivals';
import { useLadder } from '../../house/use-ladder';
import type { LiveRun } from '../../session/live-run';
import { saver } from '../../session/saving';
import { MENU_SOUNDS } from '../../sound/menu-sounds';
import { speaker } from '../../sound/speaker';
import { ownRuns, shownName } from '../../state/people';
import { arcade } from '../../state/store';
import { useLoaded } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Faces } from '../scores/run-rows';
import { measureOf } from '../scores/run-words';
import './next-score.css';

const LOOK_MS = 150;
const CHEER_MS = 2600;

interface People {
  bests: RunSummary[];
  ownBest?: RunSummary;
}

/** The ten best people, and those just above the player's own best, who may be far below them. */
async function readPeople(board: string | null): Promise<People> {
  if (board === null) return { bests: [] };
  await saver.whenAllSent();
  const top = await arcade.readBoard(board, { bestOfEach: true });
  const ownBest = (await arcade.readBoard(board, ownRuns())).runs.at(0);
  const bests = [...top.runs];
  const isBelow = (): boolean => !bests.some(({ id }) => id === ownBest?.id);
  for (let page = 1; page * BOARD_PLACES < top.total && isBelow(); page++)
    bests.push(...(await arcade.readBoard(board, { bestOfEach: true, page })).runs);
  return { bests: ownBest ? [...bests, ownBest] : bests, ownBest };
}

/** The next score to beat on this run's board, and a cheer as each is passed. */
export function NextScore({ run }: { run: LiveRun }): VNode | null {
  const { game, session, play } = run;
  const plan = session.plan.value;
  const board = boardOf(game, plan);
  const house = useLadder(game, plan)?.runs.value;
  const people = useLoaded('people', () => readPeople(board), [board]);
  const next = useSignal<RunSummary | undefined>(undefined);
  const passed = useSignal<RunSummary | undefined>(undefined);

  useEffect(() => {
    const rivals = rivalsAmong([...(house ?? []), ...(people?.bests ?? [])]);
    let before = game.rules.status(play.state);
    const look = (): void => {
      const now = game.rules.status(play.state);
      passed.value = passedBetween(rivals, before, now) ?? passed.peek();
      next.value = now.over ? undefined : nextToBeat(rivals, now, people?.ownBest);
      before = now;
    };
    look();
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, [run, house, people]);

  useEffect(() => {
    if (!passed.value) return;
    speaker.play(MENU_SOUNDS.passed);
    const timer = setTimeout(() => (passed.value = undefined), CHEER_MS);
    return () => clearTimeout(timer);
  }, [passed.value]);

  const shown = passed.value ?? next.value;
  if (!shown || board === null) return null;
  const name = shown.id === people?.ownBest?.id ? 'your best' : shownName(shown);
  return (
    <p
      key={shown.id}
      class="next-score"
      data-passed={shown === passed.value}
      role={shown === passed.value ? 'status' : undefined}
    >
      <Faces run={shown} fallback={<Icon name="trophy" />} />
      <span>
        <small>
          {shown === passed.value ? 'Passed' : 'Beat'} <bdi>{name}</bdi>
          {isHouseRun(shown) && <span class="unseen">, a house bot</span>}
        </small>
        <b>{measureOf(shown).words}</b>
      </span>
      {shown === passed.value && <Icon name="check" />}
    </p>
  );
}
