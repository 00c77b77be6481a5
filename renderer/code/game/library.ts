import { COLOURS } from '../colours';
import script from '../guest/game.guest.js?raw';
import type { Library } from '../library';
import { BUTTONS, SCREEN } from './screen';
import { SOUNDS } from './sounds';

/** In one tick. */
export const MAX_SOUNDS = 4;

export const GAME_LIBRARY: Library = {
  script,
  entries: ['update', 'draw'],
  settings: {
    ...SCREEN,
    colours: [...COLOURS.keys()],
    sounds: [...SOUNDS.keys()],
    buttons: BUTTONS,
    maxShapes: 5000,
    maxSounds: MAX_SOUNDS,
    maxSpriteSide: 64,
  },
};
