import type { Painter } from '#stage/painter';
import type { GameEvent } from '../rules/events';
import { isFlying } from '../rules/space';
import { isOver } from '../rules/step';
import type { World } from '../rules/world';
import { Beams } from './beams';
import { BossWreck } from './boss-wreck';
import { drawBoss } from './draw-boss';
import { drawBullets, drawPickups } from './draw-bullets';
import { drawArrivals, drawAsteroids, drawEnemies, drawShots, drawTells } from './draw-foes';
import { drawGale, drawHulks, drawStrikeMarks, drawStrikes, drawWell } from './draw-hazards';
import { drawBeam, drawHunter, drawHunterSignal } from './draw-hunter';
import { drawShip } from './draw-ships';
import { Effects } from './effects';
import { Motion } from './motion';
import { showEvent } from './show-event';

/** The fight itself, with no sky, HUD or sound. The game, its lessons and its cards all show one. */
export class Battle {
  private readonly effects = new Effects();
  private readonly beams = new Beams();
  private readonly motion = new Motion(this.effects);
  private wreck: BossWreck | null = null;

  reset(world: World): void {
    this.effects.clear();
    this.beams.clear();
    this.motion.reset(world);
    this.wreck = null;
  }

  afterTick(world: World, events: readonly GameEvent[]): void {
    for (const event of events) {
      showEvent(this.effects, world, event);
      this.beams.show(world, event);
      if (event.type === 'bossStruck') this.motion.heat = 1;
      if (event.type === 'hunterDestroyed' || event.type === 'bossDestroyed') {
        this.wreck = new BossWreck(world.content, event, this.motion.bossFacing);
      }
    }
    this.effects.step();
    this.beams.step();
    if (this.wreck?.step(this.effects) === false) this.wreck = null;
    if (!isOver(world)) this.motion.step(world);
  }

  /** The players' light goes beneath everything that can hurt, and enemy fire goes over it all. */
  draw(painter: Painter, world: World, effectsBlend: number, isCalm = false): void {
    const blend = isOver(world) ? 1 : effectsBlend;
    const { bossFacing, heat, shipFacings } = this.motion;
    drawGale(painter, world, isCalm);
    this.wreck?.draw(painter);
    this.effects.draw(painter, effectsBlend, isCalm);
    this.beams.draw(painter, effectsBlend, isCalm);
    drawBullets(painter, world, blend);
    this.effects.drawLabels(painter, effectsBlend);
    drawWell(painter, world, isCalm);
    drawHunterSignal(painter, world);
    drawStrikeMarks(painter, world);
    drawTells(painter, world);
    drawPickups(painter, world, blend);
    drawHulks(painter, world, blend);
    drawBoss(painter, world, blend, heat);
    drawAsteroids(painter, world, blend);
    drawEnemies(painter, world, blend);
    drawHunter(painter, world, blend, bossFacing, heat);
    drawBeam(painter, world);
    drawStrikes(painter, world);
    for (const ship of world.ships.filter(isFlying)) {
      drawShip(painter, world, ship, blend, shipFacings[ship.player]);
    }
    drawShots(painter, world, blend);
    drawArrivals(painter, world);
  }
}
