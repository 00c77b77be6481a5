import type { RunSummary } from '#formats/run';
import { canonicalJson, hashOf } from '#engine/hash';
import type { Game } from '#games/game';
import type { Plan } from './plan';
import { mayRank } from './plan';
import { fieldsOf, hasMode } from './setup';
import { twistNamed } from './twists';

/** Two levels that are alike in all but name share their boards. */
export function levelKey(level: unknown): string {
  return hashOf(canonicalJson(level));
}

/** Such as `zombies/survival/edition=1/difficulty=easy/map=mall/players=2`. Null does not rank. */
export function boardOf(game: Game, plan: Plan): string | null {
  const { marks, daily, start } = plan;
  if (!mayRank(plan)) return null;
  const picks = start.setup as unknown as Record<string, string>;
  const players = start.setup.players.length;
  return [
    game.id,
    plan.mode,
    `edition=${plan.edition}`,
    ...(plan.level ? [`level=${levelKey(plan.level.data)}`] : []),
    ...fieldsOf(game, plan.mode, 'board')
      .map(({ key }) => `${key}=${picks[key]}`)
      .sort(),
    ...(start.setup.twist === undefined ? [] : [`twist=${start.setup.twist}`]),
    ...(players > 1 ? [`players=${players}`] : []),
    ...(marks.some((mark) => mark !== 'bot') ? ['assisted=yes'] : []),
    ...(marks.includes('bot') ? ['bots=yes'] : []),
    ...(daily === null ? [] : [`daily=${daily}`]),
  ].join('/');
}

export interface BoardName {
  title: string;
  /** What else sets it apart, such as its map and difficulty. */
  traits: string[];
  daily: string | null;
  /** The `levelKey` of a level's board. Its name is in its runs. */
  level: string | null;
  isCurrentEdition: boolean;
}

export function nameBoard(game: Game, key: string): BoardName {
  const { mode, shared } = picksOfBoard(key);
  return nameOf(game, mode, shared);
}

/** `shared` has every part of the key, be it a pick or not. */
export function picksOfBoard(key: string): { mode: string; shared: Record<string, string> } {
  const [, mode, ...parts] = key.split('/');
  const values = parts.map((part) => part.split('=') as [string, string]);
  return { mode, shared: Object.fromEntries(values) };
}

/** Such as "Survival · Mall · Hard", for any run, ranked or not. */
export function describeSetup(
  game: Game,
  { mode, edition, setup, level }: Pick<RunSummary, 'mode' | 'edition' | 'setup' | 'level'>,
): string {
  const players = seatsIn(setup);
  const values = { ...setup, edition, players: players > 1 ? players : undefined };
  const { title, traits } = nameOf(game, mode, values);
  return [level?.name ?? title, ...traits].join(' · ');
}

export function seatsIn({ players }: RunSummary['setup']): number {
  return Array.isArray(players) ? players.length : 1;
}

function nameOf(game: Game, mode: string, values: Record<string, unknown>): BoardName {
  const known = hasMode(game, mode) ? game.rules.modes[mode] : null;
  const traits = fieldsOf(game, mode, 'board').flatMap(
    ({ key, options }) => options.find(({ value }) => value === values[key])?.name ?? [],
  );
  const twist = twistNamed(game, mode, values.twist);
  if (twist) traits.push(twist.name);
  if (values.players) traits.push(`${Number(values.players)} players`);
  if (values.assisted) traits.push('Assisted');
  if (values.bots) traits.push('Bots');
  const edition = Number(values.edition);
  const isCurrentEdition = edition === known?.edition;
  if (!isCurrentEdition) traits.push(`Edition\u00a0${edition}`);
  const daily = typeof values.daily === 'string' ? values.daily : null;
  const level = typeof values.level === 'string' ? values.level : null;
  return { title: known?.name ?? mode, traits, daily, level, isCurrentEdition };
}
