// Turns the words of `sim play` into a plan, or says what is wrong with them.
import { parseArgs } from 'node:util';
import type { Skill } from '#engine/bot';
import { SKILLS } from '#engine/bot';
import { MAX_TICKS, TICKS_PER_SECOND } from '#formats/limits';
import { Refusal } from '#formats/refusal';
import { requireGame, requireMode } from '#games/catalogue';
import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import { standardPlan, withMark } from '#runs/plan';
import { defaultMode, fieldsOf } from '#runs/setup';
import { twistsOf } from '#runs/twists';

export const USAGE =
  'Use one of: list; play GAME [--mode M] [--seed N] [--ticks N] [--skill S] [--pick KEY=VALUE] [--players N] [--bot FILE.js] [--out FILE]; verify FILE.';
const DEFAULT_TICKS = 60 * 60 * TICKS_PER_SECOND;
const MAX_SEED = 0xffff_ffff;

export interface PlayOptions {
  game: Game;
  plan: Plan;
  ticks: number;
  skill: Skill;
  /** The file of a player's bot, which then plays in place of the house's. */
  bot: string | undefined;
  out: string | undefined;
}

export function playOptions(words: string[]): PlayOptions {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args: words,
    allowPositionals: true,
    options: {
      ...{ mode: text, seed: text, ticks: text, skill: text, players: text, bot: text, out: text },
      pick: { type: 'string', multiple: true },
    },
  });
  if (positionals.length !== 1) throw new Refusal(USAGE);
  const game = requireGame(positionals[0]);
  const mode = requireMode(game, values.mode ?? defaultMode(game));
  const seed = wholeNumber('--seed', values.seed ?? '1', 0, MAX_SEED);
  const ticks = wholeNumber('--ticks', values.ticks ?? String(DEFAULT_TICKS), 0, MAX_TICKS);
  const { maxPlayers } = game.rules.modes[mode];
  const seats = wholeNumber('--players', values.players ?? '1', 1, maxPlayers);
  const skills = Object.keys(SKILLS) as (keyof typeof SKILLS)[];
  const skill = SKILLS[oneOf('--skill', values.skill ?? 'regular', skills)];

  const picked = Object.fromEntries((values.pick ?? []).map((pair) => pickOf(game, mode, pair)));
  const picks = { mode, shared: picked, players: Array.from({ length: seats }, () => picked) };
  const plan = standardPlan(game, seed, picks, Array<boolean>(seats).fill(false));
  const { bot, out } = values;
  if (bot !== undefined && (seats > 1 || values.skill !== undefined)) {
    throw new Refusal('--bot plays alone and in its own way, so it takes no --players or --skill.');
  }
  return { game, plan: bot === undefined ? plan : withMark(plan, 'bot'), ticks, skill, bot, out };
}

function pickOf(game: Game, mode: string, pair: string): [string, string] {
  const twists = twistsOf(game, mode).map(({ id }) => ({ value: id }));
  const fields = [
    ...fieldsOf(game, mode, 'board'),
    ...fieldsOf(game, mode, 'player'),
    ...(twists.length > 0 ? [{ key: 'twist', options: twists }] : []),
  ];
  const [key, ...rest] = pair.split('=');
  const field = fields.find((each) => each.key === key);
  if (field === undefined || rest.length === 0) {
    const keys = fields.map((each) => each.key).join(', ');
    throw new Refusal(`--pick takes KEY=VALUE, with one of ${keys} as its key, not "${pair}".`);
  }
  const values = field.options.map(({ value }) => value);
  return [key, oneOf(`--pick ${key}`, rest.join('='), values)];
}

function oneOf<Value extends string>(flag: string, text: string, values: Value[]): Value {
  const value = values.find((each) => each === text);
  if (value !== undefined) return value;
  throw new Refusal(`${flag} takes one of ${values.join(', ')}, not "${text}".`);
}

function wholeNumber(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  const allowed = min === max ? `only ${min} here` : `a whole number from ${min} to ${max}`;
  throw new Refusal(`${flag} takes ${allowed}, not "${text}".`);
}
