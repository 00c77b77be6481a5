import type { Point } from '#engine/geometry';
import { pointAlong } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import { bossPalette, bossSprite } from './art/bosses';
import { drawTurned } from './draw-boss';
import type { Effects } from './effects';

const BURN_TICKS = 54;

/** A beaten boss burns for a moment before it blows apart. */
export class BossWreck {
  private age = 0;

  constructor(
    private readonly boss: Point & { tier: number; points: number },
    private readonly facing: number,
  ) {}

  /** False once nothing is left of it. */
  step(effects: Effects): boolean {
    const { boss } = this;
    const { neon } = bossPalette(boss.tier);
    if (++this.age < BURN_TICKS) {
      if (this.age % 6 === 0)
        effects.explode(pointAlong(boss, this.age * 0.4, 44), '255,190,90', 1.2);
      return true;
    }
    effects.explode(boss, neon, 8);
    effects.ring(boss, '235,245,255', 420);
    effects.ring(boss, neon, 760);
    effects.label(boss, '255,225,90', `+${boss.points}`, 100);
    return false;
  }

  draw(painter: Painter): void {
    const share = this.age / BURN_TICKS;
    painter.faded(0.85 - share * 0.45, () =>
      drawTurned(painter, bossSprite(this.boss.tier), this.boss, this.facing + share * share * 0.7),
    );
  }
}
