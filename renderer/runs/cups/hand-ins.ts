// A hand-in is believed only as far as its runs, played again, bear it out.
import { canonicalJson } from '#engine/hash';
import type { Cup, Entrant, HandIn, Round, Table } from '#formats/cup';
import { withEntrant } from '#formats/cup-table';
import { Refusal } from '#formats/refusal';
import type { CurrentRun, RunFile } from '#formats/run';
import { asGuest, openRun, verifyRun } from '../checking';
import { playsItsLevel } from '../levels';
import { withEndless } from '../plan';
import { inRound, lastTickOf, roundPlan } from './rounds';
import { bestOf, FRESH_ENTRY } from './turns';

export interface CheckedHandIn {
  entrant: Entrant;
  /** As they should be stored. */
  runs: RunFile[];
}

/** `runs` has their best for each round. */
export function handInOf(cup: Cup, entrant: Entrant, runs: (CurrentRun | null)[]): HandIn {
  const { id, name, picture, entries } = entrant;
  const rounds = entries.map(({ tries }, round) => ({ tries, run: runs[round] }));
  const date = new Date().toISOString();
  return { cup: { id: cup.id, name: cup.name }, id, name, picture, date, rounds };
}

export async function checkHandIn(
  cup: Cup,
  { id, name, picture, date, ...handIn }: HandIn,
  onProgress: (share: number) => unknown = () => undefined,
): Promise<CheckedHandIn> {
  if (handIn.cup.id !== cup.id) throw new Refusal(`It is for another cup, “${handIn.cup.name}”.`);
  if (handIn.rounds.length !== cup.rounds.length)
    throw new Refusal('The hand-in was edited: its rounds are not those of the cup.');
  const entrant: Entrant = { id, name, picture, date, is: { kind: 'hand-in' }, entries: [] };
  const runs: RunFile[] = [];
  for (const [place, { tries, run: claimed }] of handIn.rounds.entries()) {
    const round = cup.rounds[place];
    const run = await inRound(place, () => {
      if (tries > round.tries)
        throw new Refusal(`It took ${tries} tries, and the round allows ${round.tries}.`);
      return claimed && checkTry(round, { ...claimed, name, seats: [{ player: null, name }] });
    });
    if (run) runs.push(run);
    const best = run && bestOf(run);
    entrant.entries.push({ ...FRESH_ENTRY, tries: Math.max(tries, run ? 1 : 0), best });
    onProgress((place + 1) / cup.rounds.length);
  }
  return { entrant, runs };
}

async function checkTry(round: Round, claimed: CurrentRun): Promise<RunFile> {
  const refuseIf = (isWrong: boolean, cause: string): void => {
    if (isWrong) throw new Refusal(cause);
  };
  refuseIf(claimed.game !== round.game || claimed.mode !== round.mode, 'It is another game.');
  refuseIf(claimed.seed !== round.seed, 'It was played on the wrong seed.');
  refuseIf(claimed.result.ticks > lastTickOf(round), 'It runs over the time limit.');
  refuseIf(claimed.marks.includes('practice'), 'It is practice, taken over from a replay.');
  // Nothing that it says of itself may put it on a board, or bring a level or a variant here.
  const marks = claimed.marks.filter((mark) => mark !== 'workshop' && mark !== 'cup');
  const { level, edition } = round;
  const own = { ...claimed, edition, daily: null, variant: null };
  delete own.level;
  const run = openRun({ ...own, ...(level && { level }), marks: ['cup', ...marks] });
  const [due, { start }] = [roundPlan(round).start, withEndless(run.plan, [false])];
  const differs = (part: keyof typeof due): boolean =>
    canonicalJson(start[part]) !== canonicalJson(due[part]);
  refuseIf(differs('setup'), 'It was played with other picks.');
  refuseIf(differs('content') || differs('revision'), 'It was played with other rules.');
  return asGuest(run, verifyRun(run), await playsItsLevel(run.game, run.plan));
}

/** Whether its row already says all that it claims. Nothing is believed of it, since nothing changes. */
export function addsNothing({ cup, entrants }: Table, handIn: HandIn): boolean {
  const row = entrants.find(({ id, date }) => id === handIn.id && date === handIn.date);
  const claimed = handIn.rounds.map(({ tries, run }) => [tries, run?.id, run?.result]);
  const known = row?.entries.map(({ tries, best }) => [tries, best?.run, best?.result]);
  return handIn.cup.id === cup.id && canonicalJson(claimed) === canonicalJson(known ?? []);
}

export type Arrival = 'added' | 'updated' | 'known';

export function withHandIn(table: Table, comer: Entrant): { table: Table; arrival: Arrival } {
  const runsOf = ({ entries }: Entrant): string[] => entries.flatMap(({ best }) => best?.run ?? []);
  const copied = table.entrants.find(
    (other) => other.id !== comer.id && runsOf(other).some((run) => runsOf(comer).includes(run)),
  );
  if (copied) throw new Refusal(`It holds a run that is already in the table, by ${copied.name}.`);
  const joined = withEntrant(table, comer);
  const [before, after] = [table, joined].map(({ entrants }) => {
    const row = entrants.find(({ id }) => id === comer.id);
    return row && canonicalJson([row.name, row.entries]);
  });
  const arrival = before === undefined ? 'added' : before === after ? 'known' : 'updated';
  return { table: joined, arrival };
}
