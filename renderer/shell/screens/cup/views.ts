import type { Signal } from '@preact/signals';
import type { Cup, Round } from '#formats/cup';

/** A cup that is being made. Once it is sent out or played, it never changes. */
export type Draft = Signal<{ name: string; rounds: Round[] }>;

/** Which page of the cup screen is shown. `table` and `entrant` are ids. */
export type CupView =
  | { page: 'build'; draft: Draft }
  | { page: 'round'; draft: Draft; round: number }
  | { page: 'people'; cup: Cup }
  | { page: 'table' | 'refused' | 'podium'; table: string }
  | { page: 'person' | 'rename' | 'hand-in'; table: string; entrant: string };
