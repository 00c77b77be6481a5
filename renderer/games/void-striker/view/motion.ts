import { between, seedRandom } from '#engine/random';
import { PI, turnTowards } from '#engine/trig';
import { angleTo, pointAlong } from '#engine/vectors';
import { isEnraged } from '../rules/hunter';
import { beamTip } from '../rules/hunter-attacks';
import { isFlying } from '../rules/space';
import type { Boss, Hunter, World } from '../rules/world';
import { rgbOf } from './art/colours';
import { hullOf } from './art/ships';
import { ENEMY_DESIGNS } from './art/enemies';
import { hunterPalette } from './art/hunters';
import { bossFacing } from './draw-boss';
import type { Effects } from './effects';

const SHIP_TURN_RADIANS = 0.5;
const HUNTER_TURN_RADIANS = 0.09;
const EMBERS = '255,190,90';

/** What moves only for show: hulls that swing round to face their aim, and their exhaust. */
export class Motion {
  shipFacings: number[] = [];
  /** Of the hunter or the boss, whichever is there. `heat` is the damage that it is taking. */
  bossFacing = PI / 2;
  heat = 0;
  private readonly random = seedRandom(1);

  constructor(private readonly effects: Effects) {}

  reset(world: World): void {
    this.shipFacings = world.ships.map((ship) => ship.aimRadians);
    this.bossFacing = world.hunter?.aimRadians ?? PI / 2;
    this.heat = 0;
  }

  step(world: World): void {
    for (const ship of world.ships.filter(isFlying)) {
      const facing = turnTowards(this.shipFacings[ship.player], ship.aimRadians, SHIP_TURN_RADIANS);
      const thrust = rgbOf(hullOf(world, ship).look.thrust);
      this.shipFacings[ship.player] = facing;
      this.effects.exhaust(pointAlong(ship, facing, -20), thrust, facing + PI, 3);
    }
    this.trailEnemies(world);
    this.heat *= 0.9;
    if (world.hunter) this.followHunter(world, world.hunter);
    else if (world.boss) this.followBoss(world, world.boss);
    else this.bossFacing = PI / 2;
  }

  private trailEnemies({ enemies, asteroids, tick, content }: World): void {
    for (const enemy of enemies) {
      const { art, colour } = content.enemies[enemy.kind].look;
      const isDue = enemy.speed > 4 || (tick + enemy.serial) % 4 === 0;
      if (!ENEMY_DESIGNS[art].hasTrail || !isDue || !enemy.hasEntered) continue;
      const tail = pointAlong(enemy, enemy.headingRadians, -15);
      this.effects.exhaust(tail, rgbOf(colour), enemy.headingRadians + PI, 1.2);
    }
    for (const { x, y, lastY, radius } of asteroids) {
      if (y - lastY < 2.5 || tick % 2 === 0) continue;
      const at = { x: x + between(this.random, -radius, radius) * 0.7, y: y - radius * 0.8 };
      this.effects.exhaust(at, '255,120,40', -PI / 2, 1.5);
    }
  }

  private followHunter(world: World, hunter: Hunter): void {
    const { effects, random } = this;
    const tip = beamTip(world, hunter);
    const { neon } = hunterPalette(hunter.tier);
    const facing = tip
      ? angleTo(hunter, tip)
      : turnTowards(this.bossFacing, hunter.aimRadians, HUNTER_TURN_RADIANS);
    this.bossFacing = facing;
    for (const side of [-0.35, 0.35]) {
      effects.exhaust(pointAlong(hunter, facing + PI + side, 58), neon, facing + PI, 4);
    }
    if (isEnraged(hunter) && world.tick % 7 === 0) {
      effects.sparks(pointAlong(hunter, between(random, -PI, PI), 36), EMBERS, 3);
    }
  }

  private followBoss({ content, tick }: World, boss: Boss): void {
    this.bossFacing = bossFacing(content.bosses[boss.kind], boss.pathTicks) ?? PI / 2;
    if (tick % 8 >= boss.phase) return;
    this.effects.sparks(
      pointAlong(boss, between(this.random, -PI, PI), boss.radius * 1.2),
      EMBERS,
      2,
    );
  }
}
