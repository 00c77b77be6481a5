// The start that the preview plays: the draft, begun where the player asked or where its subject is.
import { recordsAt } from '#engine/knobs';
import type { Start } from '#engine/rules';
import type { Game } from '#games/game';
import type { Path, Spot, Tour } from '#games/workshop';
import { narrowed, problemsOf } from '#runs/content';
import { picksOf } from '#runs/setup';

export interface Scene {
  start: Start;
  /** Null in a game that has no tour. */
  spot: Spot | null;
}

export interface Viewpoint {
  picked: Spot | null;
  /** What was last opened or changed. */
  subject: Path;
}

function isIn(tour: Tour<unknown>, content: unknown, { place, wave }: Spot): boolean {
  return (
    recordsAt(content, tour.places).some(({ id }) => id === place) &&
    wave <= Math.max(1, tour.wavesAt(content, place).length)
  );
}

/** `content` is the whole draft, and `usual` is how Play would start it, which must have no problems. */
export function sceneOf(
  game: Game,
  tour: Tour<unknown> | undefined,
  content: unknown,
  usual: Start,
  { picked, subject }: Viewpoint,
): Scene {
  if (!tour) return { start: usual, spot: null };
  const opening = tour.opening(content, picksOf('', usual.setup).shared);
  const spot = tour.spotOf(
    content,
    subject,
    picked && isIn(tour, content, picked) ? picked : opening,
  );
  const staged = tour.stage(content, spot, subject);
  const players = usual.setup.players.map((player) => ({ ...player, ...staged.playerPicks }));
  const setup = { ...usual.setup, ...staged.picks, players };
  const start = { ...usual, setup, content: narrowed(game, staged.content, setup) };
  // Another map than Play's may be one that makes no sense yet.
  const isSound = problemsOf(game, start.content, setup).length === 0;
  return isSound ? { start, spot } : { start: usual, spot: opening };
}
