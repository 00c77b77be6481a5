import type { Mode } from '#engine/rules';
import { PATROL } from './content/patrol';
import { format1 } from './format-1/index';
import type { Content } from './rules/content';

/** The rules of 1978, as the Computer Archeology disassembly gives them, and as first released. */
export const CLASSIC = format1.content(format1.tunings.classic, 'classic');

export const modes: Record<string, Mode<Content>> = {
  patrol: {
    name: 'Patrol',
    blurb: 'Shoot in sets, ride the heat, and fight through four zones to the mother ship.',
    edition: 2,
    maxPlayers: 2,
    content: PATROL,
  },
  classic: {
    name: 'Classic',
    blurb: 'The rules of 1978: one shot at a time, four shields and a saucer. Count your shots.',
    edition: 1,
    maxPlayers: 1,
    content: CLASSIC,
  },
};
