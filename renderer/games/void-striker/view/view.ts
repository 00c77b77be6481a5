import type { Point } from '#engine/geometry';
import { Fleeting } from '#stage/fleeting';
import type { Painter } from '#stage/painter';
import { strokePath } from '#stage/shapes';
import type { Feedback, Frame, View } from '#stage/view';
import { sketch } from '#stage/xray';
import type { GameEvent } from '../rules/events';
import { isOver } from '../rules/index';
import { isFlying, targetsOf } from '../rules/space';
import type { World } from '../rules/world';
import type { Banner } from './banner';
import { bannerFor, drawBanner } from './banner';
import { drawEnding, OUTRO_TICKS } from './ending';
import { Fray } from './fray';
import { drawHud } from './hud';
import { feelEvent, soundEvent } from './reactions';
import { drawComfortableSky } from './sky/sky';
import { playMusic } from './sound/music';
import { drawXray } from './xray';

export class StrikerView implements View<World, GameEvent> {
  private readonly fray = new Fray();
  /** Runs on after the state has stopped, so that the sky never freezes. */
  private ticks = 0;
  private ticksOver = 0;
  private readonly banners = new Fleeting<Banner>(1);

  constructor(private readonly feedback: Feedback) {}

  reset(world: World): void {
    this.fray.reset(world);
    this.ticks = world.tick;
    this.ticksOver = isOver(world) ? OUTRO_TICKS : 0;
    this.banners.clear();
  }

  private react(event: GameEvent): void {
    this.fray.react(event);
    soundEvent(this.feedback, event);
    feelEvent(this.feedback, event);
  }

  afterTick(world: World, events: readonly GameEvent[]): void {
    for (const event of events) this.react(event);
    this.ticks++;
    this.fray.step(world);
    this.updateBanner(world, events);
    if (isOver(world)) this.ticksOver++;
    else playMusic(this.feedback.speaker, world);
  }

  private updateBanner(world: World, events: readonly GameEvent[]): void {
    this.banners.step();
    for (const event of events) {
      const banner = bannerFor(event, world);
      if (banner) this.banners.add(banner, banner.ticks);
    }
  }

  draw(world: World, { painter, blend, shake, comfort, pointer }: Frame<World>): void {
    drawComfortableSky(painter, world.scene, this.ticks + blend, comfort);
    // Under the action, so that no words ever hide a threat.
    for (const banner of this.banners.live)
      drawBanner(painter, banner, banner.age + blend, comfort.textScale);
    painter.setCamera(shake.x, shake.y);
    this.fray.draw(painter, world, blend, comfort.reducedMotion);
    if (comfort.highContrast) drawRims(painter, world);
    painter.setCamera(0, 0);
    drawEnding(painter, world, this.ticksOver, comfort.reducedMotion);
    drawHud(painter, world, comfort.textScale);
    if (pointer) drawSight(painter, pointer);
  }

  drawXray(world: World, { painter, blend }: Frame<World>): void {
    drawXray(painter, world, this.ticks + blend);
  }
}

/** For high contrast: a white ring round each threat, and a double one round each ship. */
function drawRims(painter: Painter, world: World): void {
  sketch(painter, '#fff', (pen) => {
    for (const foe of [...targetsOf(world), ...world.shots]) {
      pen.circle({ x: foe.x, y: foe.y, radius: foe.radius * 1.2 + 3 });
    }
    for (const { x, y } of world.ships.filter(isFlying)) {
      for (const radius of [25, 28]) pen.circle({ x, y, radius });
    }
  });
}

function drawSight(painter: Painter, { x, y }: Point): void {
  const sight = new Path2D(`M${x - 11} ${y}h6m10 0h6M${x} ${y - 11}v6m0 10v6M${x - 0.5} ${y}h1`);
  painter.vector((context) => {
    strokePath(context, '#05020f', 4, sight);
    strokePath(context, '#fff', 1.8, sight);
  });
}
