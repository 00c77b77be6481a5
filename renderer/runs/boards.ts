import type { Game } from '#games/game';
import type { Plan } from './plan';
import { mayRank } from './plan';
import { fieldsOf, hasMode } from './setup';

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
    ...fieldsOf(game, plan.mode, 'board')
      .map(({ key }) => `${key}=${picks[key]}`)
      .sort(),
    ...(players > 1 ? [`players=${players}`] : []),
    ...(marks.length > 0 ? ['assisted=yes'] : []),
    ...(daily === null ? [] : [`daily=${daily}`]),
  ].join('/');
}

export interface BoardName {
  title: string;
  /** What else sets it apart, such as its map and difficulty. */
  traits: string[];
  daily: string | null;
}

export function nameBoard(game: Game, key: string): BoardName {
  const [, mode, ...parts] = key.split('/');
  const values = new Map(parts.map((part) => part.split('=') as [string, string]));
  const known = hasMode(game, mode) ? game.rules.modes[mode] : null;
  const traits = fieldsOf(game, mode, 'board').flatMap(
    ({ key, options }) => options.find(({ value }) => value === values.get(key))?.name ?? [],
  );
  if (values.has('players')) traits.push('Two players');
  if (values.has('assisted')) traits.push('Assisted');
  const edition = Number(values.get('edition'));
  if (edition !== known?.edition) traits.push(`Edition ${edition}`);
  return { title: known?.name ?? mode, traits, daily: values.get('daily') ?? null };
}
