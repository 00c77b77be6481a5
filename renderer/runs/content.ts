// The content that a run plays: a mode's own, or some from outside, which is checked first.
import { brokenLinks, schemaOf } from '#engine/content-checking';
import { canonicalJson } from '#engine/hash';
import type { BaseSetup, Problem, Start } from '#engine/rules';
import { Refusal } from '#formats/refusal';
import { parseOrRefuse } from '#formats/run-text';
import type { Game } from '#games/game';
import { twistedContent } from './twists';

export function narrowed({ rules }: Game, content: unknown, setup: BaseSetup): unknown {
  return rules.narrow?.(content, setup) ?? content;
}

/** For content that fits its knobs. The game's own checks may rely on every reference being sound. */
export function problemsOf({ rules }: Game, content: unknown, setup: BaseSetup): Problem[] {
  const broken = brokenLinks(rules.content, content);
  return broken.length > 0 ? broken : (rules.problems?.(content, setup) ?? []);
}

export function parseContent({ rules }: Game, data: unknown): unknown {
  return parseOrRefuse(schemaOf(rules.content), data, ['content']);
}

export function refuseNonsense(game: Game, { content, setup }: Start): void {
  const problem = problemsOf(game, content, setup).at(0);
  if (problem) throw new Refusal(`This cannot be played. ${problem.text}`);
}

/** Undefined for an edition that this version does not know. */
function editionContent(game: Game, mode: string, edition: number, twist?: string): unknown {
  const { rules, format1 } = game;
  if (!Object.hasOwn(rules.modes, mode)) return undefined;
  if (rules.modes[mode].edition === edition) return twistedContent(game, mode, twist);
  const tuning = edition === 1 && twist === undefined ? format1?.tunings[mode] : undefined;
  return tuning === undefined ? undefined : format1?.content(tuning, mode);
}

/** Whether a start plays the very content that its mode had in that edition, under its twist. */
export function isStandard(game: Game, mode: string, edition: number, start: Start): boolean {
  const standard = editionContent(game, mode, edition, start.setup.twist);
  return (
    standard !== undefined &&
    canonicalJson(narrowed(game, standard, start.setup)) === canonicalJson(start.content)
  );
}
