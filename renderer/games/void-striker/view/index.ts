import { FONTS } from '../../../stage/fonts';
import type { Presentation } from '../../../stage/view';
import { INK, sketch } from '../../../stage/xray';
import type { GameEvent } from '../rules/events';
import { SCENES } from '../rules/scenes';
import { targetsOf } from '../rules/space';
import type { World } from '../rules/world';
import { FIELD } from '../rules/world';

export const presentation: Presentation<World, GameEvent> = {
  screen: FIELD,
  outroTicks: 110,
  sounds: {},
  songs: {},
  createView: () => ({
    reset: () => undefined,
    react: () => undefined,
    afterTick: () => undefined,
    draw(world, { painter }) {
      painter.context.fillStyle = SCENES[world.scene].middle;
      painter.context.fillRect(0, 0, painter.pixels.width, painter.pixels.height);
      sketch(painter, INK.foe, (pen) =>
        [...targetsOf(world), ...world.shots].forEach((foe) => pen.circle(foe)),
      );
      sketch(painter, INK.friend, (pen) =>
        [...world.ships, ...world.bullets].forEach((own) => pen.circle(own)),
      );
      painter.text(`${world.score}`, 20, 24, { font: FONTS.neon, size: 20, colour: '#fff' });
    },
    drawXray: () => undefined,
  }),
  paintMarquee: (context, { width, height }) => context.fillRect(0, 0, width, height),
  paintPicture: (context, _picture, { width, height }) => context.fillRect(0, 0, width, height),
};
