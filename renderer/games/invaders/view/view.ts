import type { Box } from '#engine/geometry';
import { veil } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { feelBlow } from '#stage/reactions';
import type { Feedback, Frame, View } from '#stage/view';
import { dimForXray } from '#stage/xray';
import type { Event } from '../rules/events';
import { recordOf } from '../rules/lookups';
import type { World } from '../rules/world';
import { drawAmbience } from './ambience';
import { drawBanner } from './banners';
import { drawBodies } from './bodies';
import type { Setting } from './cabinet';
import { drawSetting, settingOf } from './cabinet';
import { Effects } from './effects';
import { drawEnding, endingOpacity, OUTRO_TICKS } from './ending';
import { drawFork } from './gates';
import { drawDangers } from './hazards';
import { drawPlates } from './hud/plates';
import { drawStrip } from './hud/strip';
import type { Layout } from './layout';
import { fieldPainter, hudScale, layOut, painterAt } from './layout';
import { Soundtrack } from './sound/soundtrack';
import { drawMachinery } from './xray';

/** How long the cabinet takes to open, and one sky to give way to the next. */
const CHANGE_TICKS = 100;

function jolt(feedback: Feedback, event: Event, { content }: World): void {
  const isBossDown =
    event.type === 'invaderDestroyed' &&
    event.by !== 'collapse' &&
    recordOf(content.breeds, event.breed).boss;
  if (event.type === 'cannonDestroyed') {
    feelBlow(feedback, event.player, 0.8, 1);
  } else if (isBossDown || event.type === 'phaseBegan') {
    feedback.shake(1);
    feedback.hitStop();
  } else if (
    event.type === 'barrierBroke' ||
    event.type === 'gunJammed' ||
    event.type === 'gunVented'
  ) {
    feedback.shake(0.25);
    feedback.rumble(event.player, 0.4);
  }
}

/** Keeps what `draw` draws inside a box of device pixels. */
function within({ context }: Painter, { x, y, width, height }: Box, draw: () => void): void {
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  draw();
  context.restore();
}

/** The cabinet parts down the middle, and each half slides off its own side. */
function drawDoors(painter: Painter, cabinet: Setting, share: number, highContrast: boolean): void {
  const { width, height } = painter.pixels;
  const half = Math.ceil(width / 2);
  const slid = Math.round(half * share * share * (3 - 2 * share));
  for (const side of [-1, 1]) {
    painter.setCamera((-side * slid) / painter.pixelsPerUnit, 0);
    const door = { x: side < 0 ? -slid : half + slid, y: 0, width: half, height };
    within(painter, door, () => drawSetting(painter, cabinet, highContrast));
  }
  painter.setCamera(0, 0);
}

export function createView(feedback: Feedback): View<World, Event> {
  const effects = new Effects();
  const soundtrack = new Soundtrack(feedback.speaker);
  let setting: Setting | null = null;
  /** The setting of the zone before, while it is still giving way. */
  let former: Setting | null = null;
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
    const moment = { painter, blend, isCalm: frame.comfort.reducedMotion, struck: effects.struck };
    drawAmbience(world, moment);
    if (world.fork) drawFork(painter, world, world.fork);
    drawBodies(world, moment);
    effects.draw(painter, frame.blend, world, moment.isCalm);
    // Over a formation that is still flying in, but under all that can hurt.
    drawBanner(painter, world);
    drawDangers(world, moment);
  }

  function drawChange(world: World, { painter, comfort, blend }: Frame<World>): void {
    const share = (world.journey.ticksInZone + blend) / CHANGE_TICKS;
    const from = former;
    if (from === null || share >= 1) return;
    if (!from.field.isOpen && !comfort.reducedMotion)
      drawDoors(painter, from, share, comfort.highContrast);
    else painter.faded(1 - 2 * share, () => veil(painter, '#05030f'));
  }

  function drawGame(world: World, frame: Frame<World>): void {
    const { painter, comfort } = frame;
    const layout = layOut(painter.pixels, world.field);
    drawSetting(painter, (setting ??= settingOf(world)), comfort.highContrast);
    const { isOpen, ceiling } = world.field;
    const top = isOpen ? Math.round(ceiling * layout.scale) : 0;
    const glass = { ...layout, y: layout.y + top, height: layout.height - top };
    within(painter, glass, () => drawPlayfield(world, frame, layout));
    if (isOpen) drawStrip(fieldPainter(painter, layout), world);
    else {
      const scale = hudScale(painter.pixels, layout, comfort.textScale);
      drawPlates(painterAt(painter, scale), world, layout.x / scale);
    }
    drawChange(world, frame);
  }

  return {
    reset(world) {
      setting = former = null;
      endingTicks = world.ending === null ? 0 : OUTRO_TICKS;
      effects.clear();
    },
    afterTick(world, events) {
      for (const event of events) {
        effects.react(event, world);
        soundtrack.react(event, world);
        jolt(feedback, event, world);
        if (event.type === 'zoneEntered') [former, setting] = [setting, null];
      }
      setting ??= settingOf(world);
      if (world.ending !== null) endingTicks++;
      effects.step(world);
      soundtrack.renew(world);
    },
    draw(world, frame) {
      const opacity = endingOpacity(endingTicks);
      if (opacity < 1) drawGame(world, frame);
      if (opacity > 0) drawEnding(frame.painter, world, endingTicks, frame.comfort.reducedMotion);
    },
    placement({ field }, { painter: { pixels, pixelsPerUnit } }) {
      const { x, y, scale } = layOut(pixels, field);
      return { x: x / pixelsPerUnit, y: y / pixelsPerUnit, scale: scale / pixelsPerUnit };
    },
    drawXray(world, { painter }) {
      if (endingOpacity(endingTicks) > 0) return;
      dimForXray(painter);
      drawMachinery(fieldPainter(painter, layOut(painter.pixels, world.field)), world);
    },
  };
}
