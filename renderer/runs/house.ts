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
import type { Plan } from './plan';
import { mayRank } from './plan';
import { botAttempt, draftOf, packRun, resultOf } from './writing';

const MINUTE = 60 * TICKS_PER_SECOND;

interface HouseBot {
  name: string;
  skill: Skill;
  /** Then it tires, and soon loses. Luck alone would put a poor bot above a good one too often. */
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
  { name: 'Widget', skill: SKILLS.novice, staminaTicks: 1.5 * MINUTE, racingSkill: skillOf(31) },
  { name: 'Gizmo', skill: SKILLS.regular, staminaTicks: 3.5 * MINUTE, racingSkill: skillOf(24) },
  { name: 'Dynamo', skill: skillOf(9), staminaTicks: 6.5 * MINUTE, racingSkill: skillOf(16) },
  { name: 'Ace', skill: SKILLS.expert, staminaTicks: 15 * MINUTE, racingSkill: SKILLS.expert },
];

const TIRED = skillOf(90);
/** A tired bot whose helpers keep it alive gives up after this long. */
const LAST_STAND_TICKS = 2 * MINUTE;
const LONGEST_RACE_TICKS = 40 * MINUTE;
const MOST_TRIES = 4;
/** A bot that falls before this share of its stamina tries again. */
const FAIR_SHARE = 0.8;
/** Two rungs should differ by this share of the lower one's score. */
const LEAST_STEP = 0.02;
/** Before any person's, so that a house score has to be beaten and not only matched. */
const HOUSE_DATE = '2000-01-01T00:00:00.000Z';

/** All that it takes to play one house run again. */
export interface Recipe {
  /** As `housePlan` gives it. */
  plan: Plan;
  /** The bot's place in `HOUSE_BOTS`. */
  rung: number;
  seed: number;
}

/** Long work that can be put down at each `yield`, which gives how far it has got, from 0 to 1. */
export type Stepwise<Outcome> = Generator<number, Outcome, void>;

/**
 * What the house plays for a plan's board: no assists, and its own picks. So an assisted board and
 * the board for players' bots have the ladder of the plain one. An earlier edition has none.
 */
export function housePlan(game: Game, plan: Plan): Plan | null {
  const { mode, edition, daily, start } = plan;
  if (!mayRank(plan) || edition !== game.rules.modes[mode].edition) return null;
  const ownPicks = game.setupFields.filter(({ scope }) => scope === 'player' && daily === null);
  const players = start.setup.players.map((player) => ({
    ...player,
    ...Object.fromEntries(ownPicks.map(({ key, initial }) => [key, initial])),
    endless: false,
  }));
  const setup = { ...start.setup, players };
  const seed = daily === null ? 0 : start.seed;
  return { ...plan, marks: [], start: { ...start, setup, seed, revision: game.rules.revision } };
}

/** Changes with all that could change the bots' runs. */
export function ladderKey({ game, start }: Plan): string {
  return hashOf(APP_VERSION, game, canonicalJson(start));
}

export function* playRecipe({ plan, rung, seed }: Recipe): Stepwise<Recording> {
  const game = requireGame(plan.game);
  const start = plan.daily === null ? { ...plan.start, seed } : plan.start;
  const recording = new Recording(game.rules, start);
  const { state } = recording;
  const isRacing = isRace(game, plan);
  const { skill, racingSkill, staminaTicks } = HOUSE_BOTS[rung];
  const fresh = autopilot(game, { ...start, seed }, isRacing ? racingSkill : skill);
  const tired = autopilot(game, { ...start, seed }, TIRED);
  let tiresAt = isRacing ? LONGEST_RACE_TICKS : staminaTicks;
  while (!recording.isOver && state.tick < tiresAt + LAST_STAND_TICKS) {
    recording.step((state.tick < tiresAt ? fresh : tired)(state), ignoreEvent);
    if (!isRacing) tiresAt = Math.min(tiresAt, game.rules.status(state).wonAt ?? tiresAt);
    yield Math.min(1, state.tick / tiresAt);
  }
  return recording;
}

export function houseRunOf(recipe: Recipe, recording: Recording): CurrentRun {
  const plan = { ...recipe.plan, start: recording.start };
  const attempt = botAttempt(plan, HOUSE_BOTS[recipe.rung].name);
  const run = packRun(draftOf(requireGame(plan.game), plan, recording, attempt));
  // Not the usual id, which a stored run with the same inputs would share.
  const id = hashOf('house', ladderKey(recipe.plan), attempt.name);
  return { ...run, id, date: HOUSE_DATE, origin: 'guest' };
}

interface Try {
  seed: number;
  recording: Recording;
  result: Result;
}

/** A bot tries seed after seed until it has done itself justice, or else keeps its best try. */
export function* playRung(
  plan: Plan,
  rung: number,
  below: Result | null,
): Stepwise<{ seed: number; run: CurrentRun }> {
  const game = requireGame(plan.game);
  function* tryOnce(tries: number): Stepwise<Try> {
    const seed = rung * MOST_TRIES + tries;
    const recording = yield* playRecipe({ plan, rung, seed });
    return { seed, recording, result: resultOf(game, recording.state) };
  }
  const isFair = ({ result }: Try): boolean =>
    isClearOf(result, below) && isWorthyOf(rung, result, isRace(game, plan));
  let best = yield* tryOnce(1);
  for (let tries = 2; tries <= MOST_TRIES && !isFair(best); tries++) {
    const next = yield* tryOnce(tries);
    if (isFair(next) || beats(next.result, best.result)) best = next;
  }
  return { seed: best.seed, run: houseRunOf({ plan, rung, seed: best.seed }, best.recording) };
}

/** A race has no rank until its finish. */
function isRace({ rules }: Game, { start }: Plan): boolean {
  return rules.status(rules.start(start)).rank === null;
}

function isClearOf(result: Result, below: Result | null): boolean {
  const floor = below ?? { rank: null, score: 0 };
  return beats(result, floor) && Math.abs(result.score - floor.score) > floor.score * LEAST_STEP;
}

/** The best bot has to win, unless the game outlasts it. */
function isWorthyOf(rung: number, { wonAt, ticks }: Result, isRacing: boolean): boolean {
  if (wonAt !== null) return true;
  const { staminaTicks } = HOUSE_BOTS[rung];
  if (rung === HOUSE_BOTS.length - 1) return !isRacing && ticks >= staminaTicks;
  return isRacing || ticks >= staminaTicks * FAIR_SHARE;
}
