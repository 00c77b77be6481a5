// Which feats a run can earn, and what a player's records say of each.
import type { FeatRecord, FeatRecords, Reach } from '#formats/feats';
import { mergeReach, NO_RECORD } from '#formats/feats';
import type { Game } from '#games/game';
import type { Feat, Lamp } from '#games/goals';
import { LAMPS } from '#games/goals';
import type { Plan } from './plan';

const LAMP_NAMES: Record<Lamp, string> = { won: 'Won', hard: 'Won on Hard', mastered: 'Mastered' };

export function lampsOf({ goals }: Game): Feat[] {
  return goals ? LAMPS.map((id) => ({ id, name: LAMP_NAMES[id], ...goals.lamps[id] })) : [];
}

/** The lamps come last. */
export function featsOf(game: Game): Feat[] {
  return [...(game.goals?.feats ?? []), ...lampsOf(game)];
}

export function lampOf({ id }: Feat): Lamp | undefined {
  return LAMPS.find((lamp) => lamp === id);
}

/** A level, or any mark but an assist's, means that this is not a person's own whole, real game. */
export function featsWithin(game: Game, { mode, marks, level, start }: Plan): Feat[] {
  if (level || marks.some((mark) => mark !== 'assisted' && mark !== 'xray')) return [];
  const hasTwist = 'twist' in start.setup;
  return featsOf(game).filter(
    (feat) => (feat.modes?.includes(mode) ?? true) && !(hasTwist && lampOf(feat)),
  );
}

export function featKey(game: Game, feat: Feat): string {
  return `${game.id}/${feat.id}`;
}

function amountOf({ measure }: Feat, { best, found }: Reach): number {
  return Math.min(measure.needs, Math.max(best, found.length));
}

/** Where a player stands with one feat. */
export interface FeatStanding {
  feat: Feat;
  record: FeatRecord;
  /** Of the number that it needs. */
  amount: number;
  isEarned: boolean;
  /** Earned, but not yet without help. */
  isAssisted: boolean;
}

function standingFrom(feat: Feat, record: FeatRecord): FeatStanding {
  const amount = amountOf(feat, record.any);
  const isEarned = amount === feat.measure.needs;
  const isAssisted = isEarned && amountOf(feat, record.unaided) < amount;
  return { feat, record, amount, isEarned, isAssisted };
}

export function standingIn(records: FeatRecords, game: Game, feat: Feat): FeatStanding {
  const key = featKey(game, feat);
  return standingFrom(feat, key in records ? records[key] : NO_RECORD);
}

/** What one seat has reached in one run. */
export interface Deed {
  reach: Reach;
  isAssisted: boolean;
  date: string;
  attempt: string;
}

/** `isNews` if the deed earned the feat, or cleared its assisted mark. */
export function withDeed(
  before: FeatStanding,
  { reach, isAssisted, date, attempt }: Deed,
): { record: FeatRecord; isNews: boolean } {
  const { any, unaided, earned } = before.record;
  const record = {
    any: mergeReach(any, reach),
    unaided: isAssisted ? unaided : mergeReach(unaided, reach),
    earned,
  };
  const after = standingFrom(before.feat, record);
  const isNews = after.isEarned && (!before.isEarned || before.isAssisted !== after.isAssisted);
  if (isNews) record.earned = { date: earned?.date ?? date, attempt };
  return { record, isNews };
}

/** Less comes by chance, and would point a beginner at a hard feat. */
const NEAR_SHARE = 0.25;

/** The one with the largest share done. Of equals the first, which is the easiest. */
export function nearestLeft<Each extends FeatStanding>(
  standings: readonly Each[],
): Each | undefined {
  const share = ({ amount, feat: { measure } }: FeatStanding): number =>
    amount < measure.needs * NEAR_SHARE ? 0 : amount / measure.needs;
  return standings
    .filter(({ isEarned }) => !isEarned)
    .sort((a, b) => share(b) - share(a))
    .at(0);
}
