import type { Assists } from '#formats/settings';
import { NO_ASSISTS } from '#formats/settings';
import { settings } from '../state/store';
import type { Overrides } from './bindings';

/** How the player in a seat likes to play. Play, prompts and offers all ask here. */
export function preferencesOf(player: number): { bindings: Overrides; assists: Assists } {
  const { bindings, assists } = settings.value;
  return { bindings, assists: assists.at(player) ?? NO_ASSISTS };
}
