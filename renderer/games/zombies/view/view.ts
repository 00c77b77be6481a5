import { Fleeting } from '#stage/fleeting';
import type { Feedback, Frame, View } from '#stage/view';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import { standing } from '../rules/world';
import { Effects } from './effects';
import { drawCrosshair, drawHud, hudScale } from './hud';
import { drawScene } from './scene';
import { Senses } from './senses';
import type { Banner } from './titles';
import { bannerFor, drawBanner, drawEnding, endingShare, OUTRO_TICKS } from './titles';
import { drawXray } from './xray';

export class ZombiesView implements View<World, GameEvent> {
  private readonly effects = new Effects();
  private readonly senses: Senses;
  private readonly banners = new Fleeting<Banner>(1);
  private endingTicks = 0;

  constructor(feedback: Feedback) {
    this.senses = new Senses(feedback);
  }

  reset(world: Readonly<World>): void {
    this.effects.clear();
    this.senses.clear();
    this.banners.clear();
    this.endingTicks = standing(world).length === 0 ? OUTRO_TICKS : 0;
  }

  afterTick(world: Readonly<World>, events: readonly GameEvent[]): void {
    this.banners.step();
    for (const event of events) {
      this.senses.react(event);
      this.effects.react(event, world);
      const banner = bannerFor(event, world);
      if (banner) this.banners.add(banner, banner.ticks);
    }
    this.effects.step(world);
    this.senses.step(world);
    if (standing(world).length === 0) this.endingTicks++;
  }

  draw(world: Readonly<World>, { painter, blend, shake, comfort, pointer }: Frame<World>): void {
    const scale = hudScale(comfort.textScale);
    const isOver = this.endingTicks > 0;
    drawScene({ world, painter, blend: isOver ? 1 : blend }, this.effects, shake, comfort);
    this.effects.drawNotes(painter, scale);
    painter.setCamera(0, 0);
    painter.faded(1 - endingShare(this.endingTicks), () => drawHud(painter, world, scale));
    if (isOver) drawEnding(painter, world, this.endingTicks, comfort.reducedMotion);
    else for (const banner of this.banners.live) drawBanner(painter, banner, scale);
    if (pointer) drawCrosshair(painter, pointer);
  }

  drawXray(world: Readonly<World>, { painter, pointer }: Frame<World>): void {
    drawXray(painter, world);
    if (pointer) drawCrosshair(painter, pointer);
  }
}
