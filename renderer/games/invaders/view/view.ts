import type { Painter } from '#stage/painter';
import { feelBlow } from '#stage/reactions';
import type { Feedback, Frame, View } from '#stage/view';
import { dimForXray } from '#stage/xray';
import { isBoss } from '../rules/breeds';
import type { Event } from '../rules/events';
import type { World } from '../rules/world';
import { drawBanner } from './banners';
import { drawBodies, drawBombs } from './bodies';
import { drawCabinet } from './cabinet';
import { Effects } from './effects';
import { drawEnding, endingOpacity, OUTRO_TICKS } from './ending';
import { drawHud } from './hud';
import type { Layout } from './layout';
import { fieldPainter, hudScale, layOut, painterAt } from './layout';
import { Soundtrack } from './sound/soundtrack';
import { drawMachinery } from './xray';

function jolt(feedback: Feedback, event: Event): void {
  if (event.type === 'cannonDestroyed') {
    feelBlow(feedback, event.player, 0.8, 1);
  } else if (event.type === 'invaderDestroyed' && isBoss(event.breed)) {
    feedback.shake(1);
    feedback.hitStop();
  } else if (event.type === 'barrierBroke' || event.type === 'gunJammed') {
    feedback.shake(0.25);
    feedback.rumble(event.player, 0.4);
  }
}

/** Keeps what `draw` draws inside the playfield, and off the cabinet. */
function behindGlass(
  { context }: Painter,
  { x, y, width, height }: Layout,
  draw: () => void,
): void {
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  draw();
  context.restore();
}

export function createView(feedback: Feedback): View<World, Event> {
  const effects = new Effects();
  const soundtrack = new Soundtrack(feedback.speaker);
  let endingTicks = 0;

  function drawPlayfield(world: World, frame: Frame<World>, layout: Layout): void {
    const { x, y } = layout;
    const { shake, painter: base } = frame;
    const painter = fieldPainter(base, {
      ...layout,
      x: x - shake.x * base.pixelsPerUnit,
      y: y - shake.y * base.pixelsPerUnit,
    });
    const blend = world.ending === null ? frame.blend : 1;
    const moment = { painter, blend, isCalm: frame.comfort.reducedMotion };
    drawBanner(painter, world);
    drawBodies(world, moment);
    effects.draw(painter, frame.blend, world.field.width, moment.isCalm);

    drawBombs(world, moment);
  }

  function drawGame(world: World, frame: Frame<World>): void {
    const { painter, comfort } = frame;
    const layout = layOut(painter.pixels, world.field);
    drawCabinet(painter, world.content.campaign.field, comfort.highContrast);
    behindGlass(painter, layout, () => drawPlayfield(world, frame, layout));
    const scale = hudScale(painter.pixels, layout, comfort.textScale);
    drawHud(painterAt(painter, scale), world, layout.x / scale);
  }

  return {
    reset(world) {
      endingTicks = world.ending === null ? 0 : OUTRO_TICKS;
      effects.clear();
    },
    afterTick(world, events) {
      for (const event of events) {
        effects.react(event);
        soundtrack.react(event, world);
        jolt(feedback, event);
      }
      if (world.ending !== null) endingTicks++;
      effects.step(world);
      soundtrack.renew(world);
    },
    draw(world, frame) {
      const opacity = endingOpacity(endingTicks);
      if (opacity < 1) drawGame(world, frame);
      if (opacity > 0) drawEnding(frame.painter, world, endingTicks, frame.comfort.reducedMotion);
    },
    drawXray(world, { painter }) {
      if (endingOpacity(endingTicks) > 0) return;
      dimForXray(painter);
      drawMachinery(fieldPainter(painter, layOut(painter.pixels, world.field)), world);
    },
  };
}
