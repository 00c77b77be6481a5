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

const ARROWS = 'M0-21l8 9H4v8h8v-4l9 8-9 8V4H4v8h4l-8 9-8-9h4V4h-8v4l-9-8 9-8v4h8v-8h-4z';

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
export const LOOK: Tool = {
  id: 'frame look',
  name: 'Look',
  hint: 'Drag to look around. So do the middle button, and two fingers.',
  picture: sprite(48, 48, (context) => {
    fillPath(context, '#6ee7ff', ARROWS);
    strokePath(context, INK.colour, INK.width, ARROWS);
  }),
  apply: (draft) => draft,
};
