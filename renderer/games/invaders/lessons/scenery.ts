import type { Size } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { labelsIn } from '#stage/lesson-labels';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { mechanisms as rules } from '../rules/index';
import type { Content } from '../rules/content';
import type { World } from '../rules/world';
import { drawBodies } from '../view/bodies';
import { drawDangers } from '../view/hazards';
import { paintWash } from '../view/landscape';
import { GREEN } from '../view/colours';
import { Effects } from '../view/effects';
import { paintGroundLine, paintMoonscape } from '../view/moonscape';

export const caption = labelsIn({ font: FONTS.mono, colour: '#a8b0e0' }, 27);

/** A moonscape on the left of a scene, and a dark panel for figures on the right. */
export function scenery(size: Size, sceneWidth: number, ground: number): Sprite {
  return {
    ...size,
    opaque: true,
    paint(context) {
      context.translate(-size.width / 2, -size.height / 2);
      paintMoonscape(context, { width: sceneWidth, height: size.height }, ground);
      paintGroundLine(context, sceneWidth, ground, GREEN);
      paintWash(context, { ...size, x: sceneWidth, y: 0 }, ['#171238', '#070518']);
      context.fillStyle = '#4a3a96';
      context.fillRect(sceneWidth, 0, 1, size.height);
    },
  };
}

export function drawScenery(painter: Painter, sprite: Sprite): void {
  painter.blit(sprite, sprite.width / 2, sprite.height / 2);
}

/** A mode's first wave, over and over. */
export function firstWaveOf(content: Content): Content {
  const [zone] = content.zones;
  return {
    ...content,
    zones: [{ ...zone, waves: [zone.waves[0]], repeats: { from: 1, growth: 0 } }],
  };
}

/** A real game, with endless lives, for a lesson to run and poke at. */
export class Sandbox {
  readonly world: World;
  private readonly effects = new Effects();

  constructor(content: Content) {
    const setup = { difficulty: 'normal' as const, players: [{ endless: true }] };
    this.world = rules.start({ content, setup, seed: 1978, revision: rules.revision });
  }

  step(input: PlayerInput): void {
    rules.step(this.world, [input], (event) => this.effects.react(event, this.world));
    this.effects.step(this.world);
  }

  draw(painter: Painter, blend: number): void {
    const moment = { painter, blend, isCalm: false, struck: this.effects.struck };
    drawBodies(this.world, moment);
    this.effects.draw(painter, blend, this.world, false);
    drawDangers(this.world, moment);
  }
}
