// From a level to a run of it, and the check that a run from outside plays the level that it names.
import { schemaOf } from '#engine/content-checking';
import { canonicalJson } from '#engine/hash';
import { partsOf } from '#engine/knobs';
import { Refusal } from '#formats/refusal';
import type { CarriedLevel } from '#formats/run';
import { parseOrRefuse } from '#formats/run-text';
import type { Game } from '#games/game';
import type { Built, LevelKit, Note } from '#games/levels';
import { narrowed, problemsOf } from './content';
import type { Plan } from './plan';
import { standardPlan } from './plan';
import type { Picks } from './setup';
import { picksOf } from './setup';

/** It names no level, so it must be marked or given one. Seats past the mode's are left out. */
export function builtPlan(
  game: Game,
  built: Built,
  seed: number,
  picks: Picks = {},
  endless: readonly boolean[] = [false],
): Plan {
  const { mode } = built;
  // Only the set-up's rows: nothing else that was picked may change the level.
  const shared = Object.entries(picks.shared ?? {}).filter(([picked]) =>
    game.setupFields.some(({ key }) => key === picked),
  );
  const seats = endless.slice(0, game.rules.modes[mode].maxPlayers);
  const usual = { mode, shared: Object.fromEntries(shared), players: picks.players };
  const plan = standardPlan(game, seed, usual, seats);
  const setup = { ...plan.start.setup, ...built.picks };
  const content = narrowed(game, built.content, setup);
  return { ...plan, start: { ...plan.start, setup, content } };
}

/** For a level with no problems. `endless` has an entry for each player. */
export function levelPlan(
  game: Game,
  kit: LevelKit,
  { name, data }: CarriedLevel,
  seed: number,
  picks?: Picks,
  endless?: readonly boolean[],
): Plan {
  return { ...builtPlan(game, kit.build(data), seed, picks, endless), level: { name, data } };
}

/** For a level that fits its schema. With none it can be played. */
export function levelProblems(game: Game, kit: LevelKit, level: unknown): Note[] {
  const own = kit.problems?.(level) ?? [];
  if (own.length > 0) return own;
  const { mode, start } = builtPlan(game, kit.build(level), 1);
  const { content, setup } = start;
  // This follows every edit, so the parts that are the mode's own are not checked again.
  const standard = game.rules.modes[mode].content as Record<string, unknown>;
  const fits = partsOf(game.rules.content, content).every(
    ({ key, knob, value }) => value === standard[key] || schemaOf(knob).safeParse(value).success,
  );
  return fits
    ? problemsOf(game, content, setup)
    : [{ text: `This ${kit.noun} has more in it than ${game.name} can play.` }];
}

/** Refuses a level that is past its limits. False if there is none, or the run plays something else. */
export async function playsItsLevel(game: Game, plan: Plan): Promise<boolean> {
  if (!plan.level) return false;
  const kit = await game.loadLevels?.();
  if (!kit) throw new Refusal(`This version has no levels for ${game.name}.`);
  const level = parseOrRefuse(kit.schema, plan.level.data, ['level']);
  if (levelProblems(game, kit, level).length > 0) return false;
  const { seed, setup } = plan.start;
  const endless = setup.players.map((player) => player.endless);
  const due = builtPlan(game, kit.build(level), seed, picksOf(plan.mode, setup), endless);
  const essence = ({ mode, edition, start }: Plan): string =>
    canonicalJson([mode, edition, start.setup, start.content]);
  return essence(due) === essence(plan);
}
