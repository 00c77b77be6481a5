import type { Painter } from '#stage/painter';
import type { GameEvent } from '../rules/events';
import { isOver } from '../rules/index';
import { isFlying } from '../rules/space';
import type { World } from '../rules/world';
import { BossWreck } from './boss-wreck';
import { drawBeam, drawBoss, drawBossSignal } from './draw-boss';
import { drawArrivals, drawAsteroids, drawEnemies, drawShots } from './draw-foes';
import { drawBullets, drawPickups, drawShip } from './draw-ships';
import { Effects } from './effects';
import { Motion } from './motion';
import { showEvent } from './reactions';

/** The fight itself, with no sky, HUD or sound. The game and its lessons both show one. */
export class Fray {
  private readonly effects = new Effects();
  private readonly motion = new Motion(this.effects);
  private wreck: BossWreck | null = null;

  reset(world: World): void {
    this.effects.clear();
    this.motion.reset(world);
    this.wreck = null;
  }

  react(event: GameEvent): void {
    showEvent(this.effects, event);
    if (event.type === 'bossStruck') this.motion.boss.heat = 1;
    if (event.type === 'bossDestroyed') this.wreck = new BossWreck(event, this.motion.boss.facing);
  }

  step(world: World): void {
    this.effects.step();
    if (this.wreck?.step(this.effects) === false) this.wreck = null;
    if (!isOver(world)) this.motion.step(world);
  }

  /** Effects go beneath everything that can hurt, and they move on when the run is over. */
  draw(painter: Painter, world: World, effectsBlend: number, isCalm = false): void {
    const blend = isOver(world) ? 1 : effectsBlend;
    drawBossSignal(painter, world);
    this.wreck?.draw(painter);
    this.effects.draw(painter, effectsBlend, isCalm);
    this.effects.drawLabels(painter, effectsBlend);
    drawPickups(painter, world, blend);
    drawBullets(painter, world, blend);
    drawAsteroids(painter, world, blend);
    drawEnemies(painter, world, blend);
    drawBoss(painter, world, blend, this.motion.boss);
    drawBeam(painter, world);
    for (const ship of world.ships.filter(isFlying)) {
      drawShip(painter, world, ship, blend, this.motion.shipFacings[ship.player]);
    }
    drawShots(painter, world, blend);
    drawArrivals(painter, world);
  }
}
