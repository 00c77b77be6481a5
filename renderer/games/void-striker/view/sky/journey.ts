import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import type { Comfort } from '#stage/view';
import { sectorOf, WARP_TICKS } from '../../rules/route';
import type { World } from '../../rules/world';
import { backdropOf, gasOf } from './backdrop';
import { workOutClouds } from './clouds';
import { sightOf } from './landmarks';
import type { Sky } from './sky';
import { darken, drawSky, drawWarp, tintOf } from './sky';

/** A sector's landmark creeps by at this share of the nebula's speed, so that it stays to the end. */
const LANDMARK_SHARE = 0.5;
/** Of each frame, this much is left for all that is drawn over the sky. */
const SCENE_MS = 3;
/** However late a frame is, it works this long on a new sky, or a slow machine would wait seconds. */
const SURE_MS = 1.5;

/** The sky of a run as it goes from sector to sector. */
export class Journey {
  /** Runs on after the state has stopped, so that the sky never freezes. */
  ticks = 0;
  private enteredAt = 0;
  /** How far the landmark has come. It stops for a jump. */
  private stayed = 0;
  private shown: Sky | null = null;
  private coming: { sky: Sky; painter: Painter; work: Generator<void> } | null = null;
  /** Each of these holds much of a screen of pixels, so they are freed when the sky changes. */
  private kept: Sprite[] = [];

  reset(world: World): void {
    this.ticks = world.tick;
    this.enteredAt = world.route.sectors.length > 1 ? world.tick : 0;
  }

  step(world: World): void {
    this.ticks++;
    if (warpShare(world) > 0 && warpShare(world) <= 0.5) this.enteredAt = this.ticks;
  }

  draw(
    painter: Painter,
    world: World,
    blend: number,
    { reducedMotion, highContrast }: Comfort,
  ): void {
    const warp = warpShare(world);
    const isLeaving = warp > 0 && warp < 0.5;
    const { content, route, scene } = world;
    const sector = isLeaving
      ? content.sectors[route.sectors[route.sectors.length - 2]]
      : sectorOf(world);
    const wanted = { scene, look: sector.look };
    const sky = (this.shown = this.readySky(painter, wanted));
    this.keepOnly(painter, [sky, wanted].flatMap(spritesOf));
    const ticks = reducedMotion ? 0 : this.ticks + blend;
    const stayed =
      sector.look.landmark === 'scene'
        ? ticks
        : Math.max(0, ticks - this.enteredAt) * LANDMARK_SHARE;
    if (!isLeaving) this.stayed = stayed;
    drawSky(painter, sky, ticks, this.stayed);
    if (highContrast) darken(painter, 0.72);
    if (warp === 0) return;
    const speed = Math.sin(warp * Math.PI);
    darken(painter, Math.min(1, speed * 1.15));
    if (!reducedMotion) drawWarp(painter, ticks, speed);
  }

  /** A new sky is slow to paint, so the last one stays up for the few frames that it takes. */
  private readySky(painter: Painter, wanted: Sky): Sky {
    const { shown } = this;
    if (shown !== null && !looksAlike(shown, wanted)) {
      if (this.coming?.painter !== painter || !looksAlike(this.coming.sky, wanted))
        this.coming = { sky: wanted, painter, work: paintAhead(painter, wanted) };
      const until = Math.max(painter.deadline - SCENE_MS, performance.now() + SURE_MS);
      while (!this.coming.work.next().done) {
        if (performance.now() < until) continue;
        painter.isUnfinished = true;
        return shown;
      }
    }
    this.coming = null;
    return wanted;
  }

  private keepOnly(painter: Painter, needed: Sprite[]): void {
    for (const sprite of this.kept) if (!needed.includes(sprite)) painter.forget(sprite);
    this.kept = needed;
  }
}

function spritesOf(sky: Sky): Sprite[] {
  return [backdropOf(sky.scene, tintOf(sky)), sightOf(sky.scene, sky.look?.landmark).sprite];
}

function looksAlike(one: Sky, other: Sky): boolean {
  const sprites = spritesOf(one);
  return spritesOf(other).every((sprite) => sprites.includes(sprite));
}

function* paintAhead(painter: Painter, sky: Sky): Generator<void> {
  yield* workOutClouds(gasOf(sky.scene, tintOf(sky)));
  for (const sprite of spritesOf(sky)) {
    yield;
    painter.imageOf(sprite);
  }
}

/** From 0 to 1 through a jump, and 0 at any other time. The sky changes halfway, in the dark. */
function warpShare({ route, wave }: World): number {
  return route.state === 'warping' ? 1 - wave.breakTicks / (WARP_TICKS + 1) : 0;
}
