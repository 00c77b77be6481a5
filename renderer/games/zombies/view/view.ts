import { Fleeting } from '#stage/fleeting';
import type { Feedback, Frame, View } from '#stage/view';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import { standing } from '../rules/world';
import { showEvent } from './aftermath';
import { Soundtrack } from './audio/soundtrack';
import type { Banner } from './banners';
import { bannerFor, drawBanner } from './banners';
import { Effects } from './effects';
import { drawEnding, drawSunrise, endingShare, OUTRO_TICKS, sunriseShare } from './endings';
import { drawCrosshair, drawHud, hudScale } from './hud';
import { drawScene } from './scene';
import { drawXray } from './xray';

export class ZombiesView implements View<World, GameEvent> {
  private readonly effects = new Effects();
  private readonly soundtrack: Soundtrack;
  private readonly banners = new Fleeting<Banner>(1);
  private endingTicks = 0;

  constructor(feedback: Feedback) {
    this.soundtrack = new Soundtrack(feedback);
  }

  reset(world: Readonly<World>): void {
    this.effects.reset(world);
    this.soundtrack.clear();
    this.banners.clear();
    this.endingTicks = standing(world).length === 0 ? OUTRO_TICKS : 0;
  }

  afterTick(world: Readonly<World>, events: readonly GameEvent[]): void {
    this.banners.step();
    for (const event of events) {
      this.soundtrack.react(event, world);
      showEvent(this.effects, event, world);
      const banner = bannerFor(event, world);
      if (banner) this.banners.add(banner, banner.ticks);
    }
    this.effects.step(world);
    this.soundtrack.step(world);
    if (standing(world).length === 0) this.endingTicks++;
  }

  draw(world: Readonly<World>, { painter, blend, shake, comfort, pointer }: Frame<World>): void {
    const scale = hudScale(comfort.textScale);
    const isOver = this.endingTicks > 0;
    const take = { world, painter, blend: isOver ? 1 : blend };
    if (sunriseShare(world) < 1) {
      drawScene(take, this.effects, shake, comfort);
      this.effects.drawNotes(painter, scale);
      painter.setCamera(0, 0);
      painter.faded(1 - endingShare(this.endingTicks), () => drawHud(painter, world, scale));
    }
    if (isOver) drawEnding(take, this.endingTicks, comfort.reducedMotion);
    else for (const banner of this.banners.live) drawBanner(painter, banner, scale);
    drawSunrise(take, comfort.reducedMotion);
    if (pointer) drawCrosshair(painter, pointer);
  }

  drawXray(world: Readonly<World>, { painter, pointer }: Frame<World>): void {
    drawXray(painter, world);
    if (pointer) drawCrosshair(painter, pointer);
  }
}
