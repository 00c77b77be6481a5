import { between, seedRandom } from '#engine/random';
import { PI, turnTowards } from '#engine/trig';
import { angleTo, pointAlong } from '#engine/vectors';
import { isEnraged } from '../rules/boss';
import { beamTip } from '../rules/boss-attacks';
import { isFlying } from '../rules/space';
import type { Boss, World } from '../rules/world';
import { bossPalette } from './art/bosses';
import { ENEMY_LOOKS } from './art/enemies';
import { LIVERIES } from './art/ships';
import type { Effects } from './effects';

const SHIP_TURN_RADIANS = 0.5;
const BOSS_TURN_RADIANS = 0.09;

/** What moves only for show: hulls that swing round to face their aim, and their exhaust. */
export class Motion {
  shipFacings: number[] = [];
  readonly boss = { facing: PI / 2, heat: 0 };
  private readonly random = seedRandom(1);

  constructor(private readonly effects: Effects) {}

  reset(world: World): void {
    this.shipFacings = world.ships.map((ship) => ship.aimRadians);
    this.boss.facing = world.boss?.aimRadians ?? PI / 2;
    this.boss.heat = 0;
  }

  step(world: World): void {
    for (const ship of world.ships.filter(isFlying)) {
      const facing = turnTowards(this.shipFacings[ship.player], ship.aimRadians, SHIP_TURN_RADIANS);
      this.shipFacings[ship.player] = facing;
      this.effects.exhaust(
        pointAlong(ship, facing, -20),
        LIVERIES[ship.hull].thrust,
        facing + PI,
        3,
      );
    }
    this.trailEnemies(world);
    this.boss.heat *= 0.9;
    if (world.boss) this.followBoss(world, world.boss);
    else this.boss.facing = PI / 2;
  }

  private trailEnemies({ enemies, asteroids, tick }: World): void {
    enemies.forEach((enemy, index) => {
      const isFast = enemy.kind === 'dart' || (enemy.kind === 'chaser' && (tick + index) % 4 === 0);
      if (!isFast || !enemy.hasEntered) return;
      const tail = pointAlong(enemy, enemy.headingRadians, -15);
      this.effects.exhaust(tail, ENEMY_LOOKS[enemy.kind].neon, enemy.headingRadians + PI, 1.2);
    });
    for (const { x, y, lastY, radius } of asteroids) {
      if (y - lastY < 2.5 || tick % 2 === 0) continue;
      const at = { x: x + between(this.random, -radius, radius) * 0.7, y: y - radius * 0.8 };
      this.effects.exhaust(at, '255,120,40', -PI / 2, 1.5);
    }
  }

  private followBoss(world: World, boss: Boss): void {
    const { effects, random } = this;
    const tip = beamTip(world, boss);
    const { neon } = bossPalette(boss.tier);
    const facing = tip
      ? angleTo(boss, tip)
      : turnTowards(this.boss.facing, boss.aimRadians, BOSS_TURN_RADIANS);
    this.boss.facing = facing;
    for (const side of [-0.35, 0.35]) {
      effects.exhaust(pointAlong(boss, facing + PI + side, 58), neon, facing + PI, 4);
    }
    if (isEnraged(boss) && world.tick % 7 === 0) {
      effects.sparks(pointAlong(boss, between(random, -PI, PI), 36), '255,190,90', 3);
    }
  }
}
