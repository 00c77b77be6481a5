// A try is written down before its first tick, so nothing that happens to it can give it back.
import type { Entrant, Table } from '#formats/cup';
import { Refusal } from '#formats/refusal';
import type { RunSummary } from '#formats/run';
import { Recording } from '#engine/recording';
import { requireGame } from '#games/catalogue';
import { lastTickOf, tryPlan } from '#runs/cups/rounds';
import type { Turn } from '#runs/cups/turns';
import { triesLeft, withPass, withTryBegun, withTryEnded } from '#runs/cups/turns';
import { withMark } from '#runs/plan';
import type { Attempt } from '#runs/writing';
import { closeRun, live, startRun } from '../../session/flow';
import type { CupTry } from '../../session/live-run';
import { saver } from '../../session/saving';
import { endUnfinished } from '../../session/stored-runs';
import { hasPlayers } from '../../state/belongings';
import { newId } from '../../state/ids';
import { allUnfinished, arcade } from '../../state/store';
import { presentationOf } from '../../ui/art';
import type { Contest } from '../code/bot/contest';
import { pieces } from '../code/pieces';
import { lendArcade, playerOf, preferencesOfEntrant } from './lending';
import { changeTable, cupRoute, findTable, tables } from './tables';

/** A second press, while the first is being written down, must not spend a second try. */
let isBeginning = false;

function attemptOf(entrant: Entrant): Attempt {
  const [{ name }, player] = [entrant, playerOf(entrant)];
  const isOnlyPlayer = player !== undefined && !hasPlayers.value;
  return { id: newId(), name, seats: isOnlyPlayer ? [] : [{ player: player?.id ?? null, name }] };
}

/** The turn as it stands now, if it is still in the table. */
export function refreshed(table: Table, { entrant, round }: Turn): Turn | undefined {
  const now = table.entrants.find(({ id }) => id === entrant.id);
  return now && { entrant: now, round };
}

export async function playTry(id: string, asked: Turn, Results: CupTry['Results']): Promise<void> {
  const table = findTable(id);
  const turn = table && refreshed(table, asked);
  if (!turn || triesLeft(table, turn) < 1 || isBeginning) return;
  isBeginning = true;
  try {
    const round = table.cup.rounds[turn.round];
    const game = requireGame(round.game);
    const plan = await tryPlan(round, preferencesOfEntrant(turn.entrant).assists.endless);
    const recording = new Recording(game.rules, plan.start);
    recording.lastTick = lastTickOf(round);
    const attempt = attemptOf(turn.entrant);
    // The last try's score comes first, or it would close this one's record.
    await Promise.all([presentationOf(game), saver.whenAllSent()]);
    await changeTable(id, (now) => withTryBegun(now, turn, attempt.id));

    closeRun();
    const giveBack = lendArcade(id, turn.entrant);
    const from = cupRoute({ page: 'table', table: id });
    await startRun(plan, { recording, from, cupTry: { attempt, Results } }).finally(() => {
      const run = live.peek();
      if (run) run.onClose(giveBack);
      else giveBack();
    });
    // It is not stopped with the run: one that ends as the window closes is packed after that.
    live.peek()?.session.finished.subscribe((run) => {
      if (run) void changeTable(id, (now) => withTryEnded(now, turn, run));
    });
  } finally {
    isBeginning = false;
  }
}

/** It plays the same way every time, so it is called only once. Code that fails costs no try. */
export async function playBotsTry(id: string, turn: Turn, contest: Contest): Promise<void> {
  const { is, name } = turn.entrant;
  await pieces.load();
  const piece = pieces.items.value.find((made) => is.kind === 'bot' && made.id === is.piece);
  const round = findTable(id)?.cup.rounds[turn.round];
  if (!piece || !round) throw new Refusal(`${name} is no longer under Make.`);
  if (!piece.body.mayRun)
    throw new Refusal(`${name} came from elsewhere. Open it under Make, and run it there first.`);
  const attempt = attemptOf(turn.entrant);
  const plan = withMark(await tryPlan(round), 'bot');
  const run = await contest.playOut(plan, piece.body.code, lastTickOf(round), attempt);
  if (run === null) throw new Refusal(`${name} went wrong. ${contest.fault.value?.text ?? ''}`);
  void arcade.saveRun(run);
  await changeTable(id, (now) =>
    withPass(withTryEnded(withTryBegun(now, turn, attempt.id), turn, run), turn),
  );
}

/** Any number of runs may have been played since. */
async function finishedRunOf(attempt: string, game: string): Promise<RunSummary | undefined> {
  for (let page = 0; ; page++) {
    const { runs } = await arcade.listRuns(page, game);
    const found = runs.find((run) => run.attempt === attempt);
    if (found || runs.length === 0) return found;
  }
}

/** A try that a crash or a power cut interrupted counts as far as it was saved. */
export async function settleTries(): Promise<void> {
  await Promise.all([tables.load(), saver.whenAllSent()]);
  const isLive = (attempt: string): boolean =>
    isBeginning || live.peek()?.launch.attempt.id === attempt;
  const cutOff = allUnfinished
    .peek()
    .flatMap(({ run }) => (run.marks.includes('cup') && !isLive(run.attempt) ? run : []));
  const runOf = async (attempt: string, game: string): Promise<RunSummary | null> =>
    (await finishedRunOf(attempt, game)) ?? cutOff.find((run) => run.attempt === attempt) ?? null;
  for (const { id, body } of tables.items.peek()) {
    for (const entrant of body.entrants) {
      for (const [round, { pending }] of entrant.entries.entries()) {
        if (pending === null || isLive(pending)) continue;
        const run = await runOf(pending, body.cup.rounds[round].game);
        await changeTable(id, (now) => withTryEnded(now, { entrant, round }, run));
      }
    }
  }
  for (const run of cutOff) await endUnfinished(run);
}
