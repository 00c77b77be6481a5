// Each format has one step to the next. A stored file is never rewritten: it is upgraded on reading.
import { packContent } from '#formats/packing';
import { Refusal } from '#formats/refusal';
import type { CurrentRun, Format1Run, RunFile } from '#formats/run';
import { gameData } from '#formats/run';
import { parseOrRefuse } from '#formats/run-text';
import { requireGame } from '#games/catalogue';
import type { Game } from '#games/game';
import { narrowed, parseContent } from './content';

export function upgradeRun(file: RunFile): CurrentRun {
  return file.format === 1 ? fromFormat1(file) : file;
}

/** What format 1 never stored, such as `stats`, is left empty: playing the run gives it. */
function fromFormat1({ tuning, result, ...kept }: Format1Run): CurrentRun {
  const game = requireGame(kept.game);
  const content = contentFromFormat1(game, kept.mode, parseOrRefuse(gameData, tuning, ['tuning']));
  const setup = parseOrRefuse(
    game.rules.setup,
    refusingMisfits('setup', () => game.format1?.setup?.(kept.setup) ?? kept.setup),
    ['setup'],
  );
  const { score, ticks, over, rank } = result;
  return {
    ...kept,
    format: 2,
    attempt: kept.id,
    app: '1.0.0',
    seats: setup.players.map((_, seat) => ({ player: null, name: seat === 0 ? kept.name : '' })),
    result: { score, ticks, over, rank, wonAt: null, stats: {} },
    setup: { ...setup },
    content: packContent(narrowed(game, content, setup)),
  };
}

export function contentFromFormat1(game: Game, mode: string, tuning: unknown): unknown {
  // A game that someone added to version 1 has only renamed its tuning.
  const upgrade = (): unknown => game.format1?.content(tuning, mode) ?? tuning;
  return parseContent(game, refusingMisfits('tuning', upgrade));
}

/** A game's step trusts the shape of what it is given, so a wrong shape shows as an exception. */
function refusingMisfits<Value>(field: string, step: () => Value): Value {
  try {
    return step();
  } catch (cause) {
    throw new Refusal(`The run's "${field}" is not valid (a part is missing or wrong).`, { cause });
  }
}
