// House scores. No table of them is shipped: five bots play each board, the same way on every machine.
import type { Skill } from '#engine/bot';
import { SKILLS } from '#engine/bot';
import { canonicalJson, hashOf } from '#engine/hash';
import { Recording } from '#engine/recording';
import { ignoreEvent } from '#engine/rules';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { CurrentRun, Result } from '#formats/run';
import { beats } from '#formats/run';
import { APP_VERSION } from '#formats/version';
import { requireGame } from '#games/catalogue';
import type { Game } from '#games/game';
import { autopilot } from './autopilot';
import { boardOf } from './boards';
import { withPaints } from './paints';
import type { Plan } from './plan';
import { mayRank } from './plan';
import { botAttempt, draftOf, packRun, resultOf } from './writing';

const MINUTE = 60 * TICKS_PER_SECOND;

interface HouseBot {
  name: string;
  skill: Skill;
  /** In a mode of the usual length. Then it tires, and soon loses: luck alone would put a poor bot above a good one too often. */
  staminaTicks: number;
  /** A race is short and leaves less to luck, so there the bots differ by skill alone. */
  racingSkill: Skill;
}

function skillOf(reactionTicks: number): Skill {
  return { reactionTicks, wobbleRadians: reactionTicks / 80 };
}

/** Weakest first. */
export const HOUSE_BOTS: readonly HouseBot[] = [
  { name: 'Rusty', skill: skillOf(42), staminaTicks: 0.5 * MINUTE, racingSkill: skillOf(38) },
  { name: 'Widget', skill: SKILLS.novice, staminaTicks: 1.5 * MINUTE, racingSkill: skillOf(27) },
  { name: 'Gizmo', skill: SKILLS.regular, staminaTicks: 3.5 * MINUTE, racingSkill: skillOf(23) },
  { name: 'Dynamo', skill: skillOf(9), staminaTicks: 6.5 * MINUTE, racingSkill: skillOf(16) },
  { name: 'Ace', skill: SKILLS.expert, staminaTicks: 15 * MINUTE, racingSkill: SKILLS.expert },
];

const BEST_RUNG = HOUSE_BOTS.length - 1;
const USUAL_MINUTES_TO_WIN = 12;
const TIRED = skillOf(90);
/** A tired bot whose helpers keep it alive gives up after this long. */
const LAST_STAND_TICKS = 2 * MINUTE;
const LONGEST_RACE_TICKS = 40 * MINUTE;
const USUAL_TRIES = 4;
/** For a bot that is not yet even level with the one below. */
const MOST_TRIES = 8;
/** A bot that falls before this share of its stamina tries again. */
const FAIR_SHARE = 0.8;
/** Two rungs should differ by this share of the lower one's score. */
const LEAST_STEP = 0.02;
/** Before any person's, so that a house score has to be beaten and not only matched. */
const HOUSE_DATE = '2000-01-01T00:00:00.000Z';

/** Long work that can be put down at each `yield`. */
export type Stepwise<Outcome> = Generator<void, Outcome, void>;

/**
 * What the house plays for a plan's board: no assists, no paint, and its own picks. So an assisted board and
 * the board for players' bots have the ladder of the plain one. An earlier edition has none.
 */
export function housePlan(game: Game, plan: Plan): Plan | null {
  const { mode, edition, daily, start } = plan;
  if (!mayRank(plan) || edition !== game.rules.modes[mode].edition) return null;
  const ownPicks = game.setupFields.filter(({ scope }) => scope === 'player' && daily === null);
  const players = withPaints(game, plan, []).start.setup.players.map((player) => ({
    ...player,
    ...Object.fromEntries(ownPicks.map(({ key, initial }) => [key, initial])),
    endless: false,
  }));
  const setup = { ...start.setup, players };
  const seed = daily === null ? 0 : start.seed;
  return { ...plan, marks: [], start: { ...start, setup, seed, revision: game.rules.revision } };
}

/**
 * They change with all that could change the bots' runs. They are not the usual ids, which are known only
 * afterwards, and which a stored run with the same inputs would share.
 */
export function houseRunIds(plan: Plan): string[] {
  const board = boardOf(requireGame(plan.game), plan);
  const ladder = hashOf(APP_VERSION, canonicalJson({ board, start: plan.start }));
  return HOUSE_BOTS.map(({ name }) => hashOf('house', ladder, name));
}

function* play(plan: Plan, rung: number, seed: number): Stepwise<Recording> {
  const game = requireGame(plan.game);
  const start = plan.daily === null ? { ...plan.start, seed } : plan.start;
  const recording = new Recording(game.rules, start);
  const { state } = recording;
  const isRacing = isRace(game, plan);
  const { skill, racingSkill } = HOUSE_BOTS[rung];
  const fresh = autopilot(game, { ...start, seed }, isRacing ? racingSkill : skill);
  const tired = autopilot(game, { ...start, seed }, TIRED);
  let tiresAt = isRacing ? LONGEST_RACE_TICKS : staminaOf(game, plan, rung);
  while (!recording.isOver && state.tick < tiresAt + LAST_STAND_TICKS) {
    recording.step((state.tick < tiresAt ? fresh : tired)(state), ignoreEvent);
    if (!isRacing) tiresAt = Math.min(tiresAt, game.rules.status(state).wonAt ?? tiresAt);
    yield;
  }
  return recording;
}

function houseRunOf(plan: Plan, rung: number, recording: Recording): CurrentRun {
  const played = { ...plan, start: recording.start };
  const attempt = botAttempt(plan, HOUSE_BOTS[rung].name);
  const run = packRun(draftOf(requireGame(plan.game), played, recording, attempt));
  return { ...run, id: houseRunIds(plan)[rung], date: HOUSE_DATE, origin: 'guest' };
}

interface Try {
  recording: Recording;
  result: Result;
}

/** A bot tries seed after seed until it has done itself justice, or else keeps its best try. */
export function* playRung(plan: Plan, rung: number, below: Result | null): Stepwise<CurrentRun> {
  const game = requireGame(plan.game);
  function* tryOnce(tries: number): Stepwise<Try> {
    const recording = yield* play(plan, rung, rung * MOST_TRIES + tries);
    return { recording, result: resultOf(game, recording.state) };
  }
  const isFair = ({ result }: Try): boolean =>
    isClearOf(game, result, below) && isWorthyOf(game, plan, rung, result);
  let best = yield* tryOnce(1);
  const allowed = (): number => (below && beats(below, best.result) ? MOST_TRIES : USUAL_TRIES);
  for (let tries = 2; tries <= allowed() && !isFair(best); tries++) {
    const next = yield* tryOnce(tries);
    if (isFair(next) || beats(next.result, best.result)) best = next;
  }
  return houseRunOf(plan, rung, best.recording);
}

/** A race has no rank until its finish. */
function isRace({ rules }: Game, { start }: Plan): boolean {
  return rules.status(rules.start(start)).rank === null;
}

/** A short mode tires the middle bots sooner, or they would all win it. The first needs its time to score. */
function staminaOf({ goals }: Game, { mode }: Plan, rung: number): number {
  const minutes = rung === 0 || rung === BEST_RUNG ? undefined : goals?.minutesToWin?.[mode];
  return HOUSE_BOTS[rung].staminaTicks * ((minutes ?? USUAL_MINUTES_TO_WIN) / USUAL_MINUTES_TO_WIN);
}

/** By the figure that a player is shown, which in a regatta is not the score. */
function isClearOf(game: Game, result: Result, below: Result | null): boolean {
  if (result.rank === null) return false;
  const shown = ({ stats, score }: Result): number => game.measure?.(stats)?.value ?? score;
  if (below === null) return result.score > 0;
  return beats(result, below) && Math.abs(shown(result) - shown(below)) > shown(below) * LEAST_STEP;
}

/** The best bot has to win, unless the game outlasts it. */
function isWorthyOf(game: Game, plan: Plan, rung: number, { wonAt, ticks }: Result): boolean {
  if (wonAt !== null) return true;
  if (isRace(game, plan)) return rung < BEST_RUNG;
  return ticks >= staminaOf(game, plan, rung) * (rung < BEST_RUNG ? FAIR_SHARE : 1);
}
