// Which of the things made in another arcade are new here, and how each is told from ours.
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Creation } from '#formats/creations';
import { freeName } from '#formats/free-name';
import { MAX_LEVEL_NAME_LENGTH, MAX_VARIANT_NAME_LENGTH } from '#formats/limits';
import { foldName } from '#formats/players';

/** The kinds that a player tells apart by name, within a game. */
const NAME_LENGTHS: Partial<Record<Creation['kind'], number>> = {
  variant: MAX_VARIANT_NAME_LENGTH,
  level: MAX_LEVEL_NAME_LENGTH,
};

/** One that was changed on either side comes as a second one, under an id that follows from it. */
export function newCreations(
  here: readonly Creation[],
  incoming: readonly Creation[],
  playerIds: ReadonlyMap<string, string>,
): Creation[] {
  const ids = new Set(here.map(({ id }) => id));
  const substances = new Set(here.map(substanceOf));
  const added: Creation[] = [];
  for (const creation of incoming.map((each) => unread(withOurLearner(each, playerIds)))) {
    // `merge-cups.ts` joins those.
    if (creation.kind === 'cup' && ids.has(creation.id)) continue;
    const substance = substanceOf(creation);
    const id = ids.has(creation.id) ? copyIdOf(creation.id + substance) : creation.id;
    if (substances.has(substance) || ids.has(id)) continue;
    added.push(withFreeName({ ...creation, id }, [...here, ...added]));
  }
  return added;
}

function copyIdOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** A name that may be numbered is left out, or each trip between two arcades would number one more copy. */
function substanceOf({ kind, body }: Creation): string {
  return JSON.stringify(
    kind in NAME_LENGTHS ? { ...body, name: undefined } : { ...body, mayRun: undefined },
  );
}

function withFreeName(creation: Creation, others: readonly Creation[]): Creation {
  const { kind, body } = creation;
  const longest = NAME_LENGTHS[kind];
  if (longest === undefined || typeof body.name !== 'string') return creation;
  const taken = others.flatMap(({ body: { game, name } }) =>
    game === body.game && typeof name === 'string' ? foldName(name) : [],
  );
  const name = freeName(body.name, longest, (each) => taken.includes(foldName(each)));
  return { ...creation, body: { ...body, name } };
}

/** A game or a bot from elsewhere does not run until its reader says so. */
function unread(creation: Creation): Creation {
  const { body } = creation;
  if (body.mayRun !== true || body.use === 'exercise') return creation;
  return { ...creation, body: { ...body, mayRun: false } };
}

/** An exercise's subject ends in its player. */
function withOurLearner(creation: Creation, playerIds: ReadonlyMap<string, string>): Creation {
  const { use, subject } = creation.body;
  if (use !== 'exercise' || typeof subject !== 'string') return creation;
  const { dir: lesson, base: player } = posix.parse(subject);
  const body = { ...creation.body, subject: `${lesson}/${playerIds.get(player) ?? player}` };
  return { ...creation, body };
}
