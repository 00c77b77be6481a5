import type { Point } from '#engine/geometry';
import { Fleeting } from '#stage/fleeting';
import type { Painter } from '#stage/painter';
import { strokePath } from '#stage/shapes';
import type { Feedback, Frame, View } from '#stage/view';
import { sketch } from '#stage/xray';
import type { GameEvent } from '../rules/events';
import { isFlying, targetsOf } from '../rules/space';
import { isOver } from '../rules/step';
import type { World } from '../rules/world';
import type { Banner } from './banner';
import { bannerFor, drawBanner } from './banner';
import { Battle } from './battle';
import { drawEnding, OUTRO_TICKS } from './ending';
import { drawHud } from './hud';
import { drawShipStatus } from './ship-status';
import { Journey } from './sky/journey';
import { playMusic } from './sound/music';
import { playEvents } from './sound/play-event';
import { drawXray } from './xray';

export class StrikerView implements View<World, GameEvent> {
  private readonly battle = new Battle();
  private readonly journey = new Journey();
  private readonly banners = new Fleeting<Banner>(1);
  private ticksOver = 0;

  constructor(private readonly feedback: Feedback) {}

  reset(world: World): void {
    this.battle.reset(world);
    this.journey.reset(world);
    this.ticksOver = isOver(world) ? OUTRO_TICKS : 0;
    this.banners.clear();
  }

  afterTick(world: World, events: readonly GameEvent[]): void {
    this.battle.afterTick(world, events);
    this.journey.step(world);
    this.banners.step();
    for (const event of events) {
      const banner = bannerFor(event, world);
      if (banner) this.banners.add(banner, banner.ticks);
    }
    playEvents(this.feedback, world, events);
    playMusic(this.feedback.speaker, world);
    if (isOver(world)) this.ticksOver++;
  }

  draw(world: World, { painter, blend, shake, comfort, pointer }: Frame<World>): void {
    this.journey.draw(painter, world, blend, comfort);
    const drawBanners = (): void => {
      for (const banner of this.banners.live)
        drawBanner(painter, banner, banner.age + blend, comfort.textScale);
    };
    // Under the action, so that no words ever hide a threat, but over a boss's wreck.
    const isSafe = world.route.state === 'cleared';
    if (!isSafe) drawBanners();
    painter.setCamera(shake.x, shake.y);
    this.battle.draw(painter, world, blend, comfort.reducedMotion);
    if (comfort.highContrast) drawRims(painter, world);
    painter.setCamera(0, 0);
    if (isSafe) drawBanners();
    drawEnding(painter, world, this.ticksOver, comfort.reducedMotion);
    const scale = 1 + (comfort.textScale - 1) * 0.65;
    drawHud(painter, world, scale);
    painter.faded(1 - this.ticksOver / OUTRO_TICKS, () => {
      for (const ship of world.ships) drawShipStatus(painter, world, ship, scale);
    });
    if (pointer) drawSight(painter, pointer);
  }

  drawXray(world: World, { painter, blend }: Frame<World>): void {
    drawXray(painter, world, this.journey.ticks + blend);
  }
}

/** For high contrast: a white ring round each threat, and a double one round each ship. */
function drawRims(painter: Painter, world: World): void {
  sketch(painter, '#fff', (pen) => {
    for (const foe of [...targetsOf(world), ...world.shots, ...world.hulks]) {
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
