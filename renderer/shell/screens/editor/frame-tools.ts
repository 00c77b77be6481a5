// The tools that every editor has.
import type { Editor, Tool } from '#games/editor';
import { fillPath, line, placed, slab, strokePath } from '#stage/shapes';
import { sprite } from '#stage/sprite-making';
import { EDIT_SOUNDS } from './edit-sounds';

const INK = { colour: '#15121c', width: 1.6 };

const RUBBER = sprite(48, 48, (context) => {
  line(context, '#ffffff55', 2, [-16, 18, 4, 18]);
  placed(context, [1, -1, 1, -0.75], () => {
    slab(context, '#ff8fb1', [-19, -9, 38, 18, 5], INK);
    slab(context, '#5a7dff', [-4, -10, 23, 20, 2], INK);
    slab(context, '#ffffff', [-2, -3, 19, 5]);
  });
});

const GLOVE =
  'M-9 3V-12a3 3 0 0 1 6 0v-4a3 3 0 0 1 6 0v3a3 3 0 0 1 6 0v5a3 3 0 0 1 6 0V8q0 11-11 11Q-5 19-9 13l-8-9q1-6 8-1z';

export function eraserFor(editor: Editor): Tool {
  return {
    id: 'frame eraser',
    name: 'Eraser',
    hint: 'Rub things out. The right mouse button does so with any tool.',
    picture: RUBBER,
    sound: EDIT_SOUNDS.erase,
    apply: (draft, stroke) => editor.erase(draft, stroke),
  };
}

/** It moves the camera, and changes nothing. */
export const HAND: Tool = {
  id: 'frame hand',
  name: 'Look',
  hint: 'Drag to look around. So do the middle button, and two fingers.',
  picture: sprite(48, 48, (context) => {
    fillPath(context, '#ffffff', GLOVE);
    strokePath(context, INK.colour, INK.width, `${GLOVE}M-3-12V-1M3-13V-1M9-8V0`);
  }),
  apply: (draft) => draft,
};
