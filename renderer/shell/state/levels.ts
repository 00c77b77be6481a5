// Every level that can be played here: the player's own, imported ones and those that ship.
import { freeName } from '#formats/free-name';
import type { SavedLevel } from '#formats/level';
import { savedLevel } from '#formats/level';
import { MAX_LEVEL_NAME_LENGTH } from '#formats/limits';
import type { CarriedLevel, RunFile } from '#formats/run';
import { requireGame } from '#games/catalogue';
import type { Game } from '#games/game';
import type { LevelKit } from '#games/levels';
import { levelKey } from '#runs/boards';
import { levelProblems } from '#runs/levels';
import type { Made } from './creations';
import { CreationList } from './creations';

export const savedLevels = new CreationList('level', savedLevel);

export interface ListedLevel extends CarriedLevel {
  game: Game;
  kit: LevelKit;
  /** A shipped one has a blurb, and any other is saved. */
  blurb?: string;
  saved?: Made<SavedLevel>;
  isPlayable: boolean;
}

const listed = new WeakMap<object, ListedLevel | null>();

/** Null if it does not fit, as when a later version made it. */
function listing(level: Omit<ListedLevel, 'isPlayable'>): ListedLevel | null {
  const { game, kit, data, saved } = level;
  const source = saved?.body ?? data;
  if (!listed.has(source)) {
    const fits = kit.schema.safeParse(data).success;
    let isPlayable: boolean | undefined;
    const made = {
      ...level,
      // Finding out is slow, and a long list shows only a few at a time.
      get isPlayable() {
        return (isPlayable ??= levelProblems(game, kit, data).length === 0);
      },
    };
    listed.set(source, fits ? made : null);
  }
  return listed.get(source) ?? null;
}

function savedFor(game: Game): Made<SavedLevel>[] {
  return savedLevels.items.peek().filter(({ body }) => body.game === game.id);
}

/** The saved ones, newest first, and then the shipped. `levelPlan` takes any that is playable. */
export async function listLevels(game: Game): Promise<ListedLevel[]> {
  const [kit] = await Promise.all([game.loadLevels?.(), savedLevels.load()]);
  if (!kit) return [];
  return [
    ...savedFor(game)
      .reverse()
      .map((saved) => ({ name: saved.body.name, data: saved.body.data, saved })),
    ...kit.shipped.map(({ name, blurb, level }) => ({ name, blurb, data: level as object })),
  ].flatMap((level) => listing({ ...level, game, kit }) ?? []);
}

/** `except` is the id of the level that is being renamed. */
export function freeLevelName(game: Game, kit: LevelKit, wanted: string, except?: string): string {
  const others = savedFor(game).flatMap(({ id, body }) => (id === except ? [] : body));
  const taken = new Set([...others, ...kit.shipped].map(({ name }) => name.toLowerCase()));
  return freeName(wanted, MAX_LEVEL_NAME_LENGTH, (name) => taken.has(name.toLowerCase()));
}

/** Null unless the run carries a level that is not here. */
async function missingLevelOf(run: RunFile): Promise<SavedLevel | null> {
  if (run.format === 1 || !run.level) return null;
  const game = requireGame(run.game);
  const kit = await game.loadLevels?.();
  const { name, data } = run.level;
  if (!kit?.schema.safeParse(data).success) return null;
  const key = levelKey(data);
  if ((await listLevels(game)).some((level) => levelKey(level.data) === key)) return null;
  const author = run.origin === 'guest' ? { author: run.name, run: run.id } : {};
  return { game: game.id, name: freeLevelName(game, kit, name), data, ...author };
}

/** A run brings its level with it. Null if it brings nothing new. */
export async function adoptLevel(run: RunFile): Promise<{ name: string; refusal?: string } | null> {
  const level = await missingLevelOf(run);
  if (level === null) return null;
  const outcome = await savedLevels.save(level);
  return { name: level.name, refusal: 'refusal' in outcome ? outcome.refusal : undefined };
}
