import { oval, strokeWith } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { Captain } from '../../rules/knobs/crew';
import { BRASS } from '../palette';
import { paintPortrait } from '../pictures/portraits';

const cameos = memoise((look: Captain['look']) =>
  memoise((colour: string) =>
    memoise((size: number): Sprite =>
      sprite(size + 4, size + 4, (context) => {
        context.scale(size / 88, size / 88);
        oval(context, colour, [0, 0, 41]);
        strokeWith(context, BRASS, 6);
        context.clip();
        context.scale(0.52, 0.52);
        context.translate(0, 8);
        paintPortrait(context, look);
      }),
    ),
  ),
);

/** A captain's face in a brass ring, `size` across. */
export function cameo({ look, colour }: Captain, size: number): Sprite {
  return cameos(look)(colour)(size);
}
