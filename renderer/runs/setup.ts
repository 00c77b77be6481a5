import type { LastSetup } from '#formats/progress';
import type { BaseSetup, Start } from '#engine/rules';
import type { Game, SetupField } from '#games/game';
import { narrowed } from './content';
import { twistedContent, twistNamed } from './twists';

/** What the set-up screen holds. Anything missing or unknown falls back to the game's own choice. */
export type Picks = Partial<LastSetup>;

export function defaultMode(game: Game): string {
  return Object.keys(game.rules.modes)[0];
}

export function hasMode(game: Game, mode: string): boolean {
  return Object.hasOwn(game.rules.modes, mode);
}

function isOffered({ modes }: SetupField, mode: string): boolean {
  return modes?.includes(mode) ?? true;
}

/** The picks that a mode offers. */
export function fieldsOf(game: Game, mode: string, scope: SetupField['scope']): SetupField[] {
  return game.setupFields.filter((field) => field.scope === scope && isOffered(field, mode));
}

export function pickedValue(field: SetupField, picks: Record<string, string> = {}): string {
  return field.options.find((option) => option.value === picks[field.key])?.value ?? field.initial;
}

/** The picks that a setup was built from. */
export function picksOf(mode: string, { players, ...shared }: BaseSetup): LastSetup {
  const wordsOf = (part: object): Record<string, string> =>
    Object.fromEntries(Object.entries(part).filter(([, value]) => typeof value === 'string'));
  return { mode, shared: wordsOf(shared), players: players.map(wordsOf) };
}

/** `endless` has an entry for each player. */
function buildSetup(
  game: Game,
  mode: string,
  picks: Picks,
  endless: readonly boolean[],
): BaseSetup {
  const valuesOf = (
    scope: SetupField['scope'],
    picked?: Record<string, string>,
  ): Record<string, string> =>
    Object.fromEntries(
      game.setupFields
        .filter((field) => field.scope === scope)
        .map((field) => [field.key, pickedValue(field, isOffered(field, mode) ? picked : {})]),
    );
  const twist = twistNamed(game, mode, picks.shared?.twist);
  return game.rules.setup.parse({
    ...(twist && { twist: twist.id }),
    ...valuesOf('board', picks.shared),
    players: endless.map((isEndless, player) => ({
      ...valuesOf('player', picks.players?.[player]),
      endless: isEndless,
    })),
  });
}

export function buildStart(
  game: Game,
  seed: number,
  picks: Picks = {},
  endless: readonly boolean[] = [false],
): Start {
  const { revision } = game.rules;
  const mode = picks.mode ?? defaultMode(game);
  const setup = buildSetup(game, mode, picks, endless);
  const content = twistedContent(game, mode, setup.twist);
  return { content: narrowed(game, content, setup), setup, seed, revision };
}
