import { computed } from '@preact/signals';
import type { Preferences } from '#formats/settings';
import { bindings, preferencesFor } from '../state/belongings';
import { lineup } from '../state/lineup';
import { withSharedKeysOf } from './bindings';

const inSeats = computed(() =>
  lineup.value.map((who): Preferences => {
    const own = preferencesFor(who);
    return { ...own, bindings: withSharedKeysOf(own.bindings, bindings.value) };
  }),
);

/** How the player in a seat likes to play. Play, prompts and offers all ask here. */
export function preferencesOf(player: number): Preferences {
  return inSeats.value[player];
}
