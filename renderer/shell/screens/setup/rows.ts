import type { LastSetup } from '#formats/progress';
import type { Game, Option } from '#games/game';
import { fieldsOf, pickedValue } from '#runs/setup';

/** One row of pictures. */
export interface Row {
  label: string;
  field: string;
  options: readonly Option[];
  value: string;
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
      with: (value) => ({
        ...picks,
        players: [0, 1].map((seat) => ({
          ...picks.players[seat],
          ...(seat === player && { [field.key]: value }),
        })),
      }),
    })),
  );
  return [mode, ...shared, ...own.flat()];
}

export function chosenIn({ options, value }: Row): Option {
  return options.find((option) => option.value === value) ?? options[0];
}
