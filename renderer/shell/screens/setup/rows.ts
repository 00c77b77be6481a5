import type { LastSetup } from '#formats/progress';
import type { Game, Option } from '#games/game';
import { fieldsOf, pickedValue } from '#runs/setup';

/** One row of pictures. */
export interface Row {
  label: string;
  field: string;
  options: readonly Option[];
  value: string;
  /** Whose pick it is, unless it is everyone's. */
  player?: number;
  /** The picks as they would be with another of its options. */
  with(value: string): LastSetup;
}

export function rowsOf(game: Game, picks: LastSetup, players: number): Row[] {
  const modes = Object.entries(game.rules.modes);
  const mode: Row = {
    label: 'Mode',
    field: 'mode',
    options: modes.map(([value, { name, blurb }]) => ({ value, name, blurb })),
    value: picks.mode,
    with: (value) => ({ ...picks, mode: value }),
  };
  const shared = fieldsOf(game, picks.mode, 'board').map((field): Row => ({
    label: field.label,
    field: field.key,
    options: field.options,
    value: pickedValue(field, picks.shared),
    with: (value) => ({ ...picks, shared: { ...picks.shared, [field.key]: value } }),
  }));
  const own = Array.from({ length: players }, (_, player) =>
    fieldsOf(game, picks.mode, 'player').map((field): Row => ({
      label: players > 1 ? `P${player + 1} ${field.label}` : field.label,
      field: field.key,
      options: field.options,
      value: pickedValue(field, picks.players[player]),
      player,
      with: (value) => withOwnPick(picks, player, { [field.key]: value }),
    })),
  );
  return [mode, ...shared, ...own.flat()];
}

function withOwnPick(picks: LastSetup, player: number, pick: Record<string, string>): LastSetup {
  const players = Array.from({ length: Math.max(player + 1, picks.players.length) }, (_, seat) => ({
    ...picks.players[seat],
    ...(seat === player && pick),
  }));
  return { ...picks, players };
}

/** One for each player, if the game has paint jobs. */
export function paintRowsOf({ paints }: Game, picks: LastSetup, players: number): Row[] {
  if (!paints) return [];
  const options = [{ id: '', name: 'Usual' }, ...paints].map(({ id, name }) => ({
    value: id,
    name: `${name} paint`,
    blurb: 'A paint job changes only how you look.',
  }));
  return Array.from({ length: players }, (_, player) => ({
    label: players > 1 ? `P${player + 1} Paint` : 'Paint',
    field: 'paint',
    options,
    value: options.find(({ value }) => value === picks.players.at(player)?.paint)?.value ?? '',
    player,
    with: (paint) => withOwnPick(picks, player, { paint }),
  }));
}

export function chosenIn({ options, value }: Row): Option {
  return options.find((option) => option.value === value) ?? options[0];
}

const MOST_COLUMNS = 8;
const ROOMY_LINES = 3;

export function cardsIn(line: readonly Row[]): number {
  return line.reduce((sum, { options }) => sum + options.length, 0);
}

/** Where there are many rows, short ones of the same owner share a line, so that all fit on screen. */
export function linesOf(rows: readonly Row[]): Row[][] {
  if (rows.length <= ROOMY_LINES) return rows.map((row) => [row]);
  const lines: Row[][] = [];
  for (const row of rows) {
    const roomy = lines.find(
      (line) => line[0].player === row.player && cardsIn([...line, row]) <= MOST_COLUMNS,
    );
    if (roomy) roomy.push(row);
    else lines.push([row]);
  }
  return lines;
}
