import { pointAlong } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import type { GameEvent } from '../rules/events';
import type { Content } from '../rules/schema/index';
import { byId } from '../rules/schema/index';
import { bossSprite } from './art/bosses';
import { GOLD, rgbOf, WHITE } from './art/colours';
import { hunterPalette, hunterSprite } from './art/hunters';
import { drawTurned } from './draw-hunter';
import type { Effects } from './effects';

type Death = Extract<GameEvent, { type: 'hunterDestroyed' | 'bossDestroyed' }>;

/** A beaten hunter or boss burns for a moment before it blows apart. */
export class BossWreck {
  private age = 0;
  private readonly look: { sprite: Sprite; rgb: string; size: number };

  constructor(
    content: Content,
    private readonly death: Death,
    private readonly facing: number,
  ) {
    if (death.type === 'hunterDestroyed') {
      this.look = {
        sprite: hunterSprite(content, death.tier),
        rgb: hunterPalette(death.tier).neon,
        size: 1,
      };
    } else {
      const record = byId(content.bosses, death.boss);
      this.look = { sprite: bossSprite(record), rgb: rgbOf(record.look.colour), size: 2 };
    }
  }

  private get burnTicks(): number {
    return 54 * this.look.size;
  }

  /** False once nothing is left of it. */
  step(effects: Effects): boolean {
    const { death } = this;
    const { rgb, size } = this.look;
    if (++this.age < this.burnTicks) {
      const at = pointAlong(death, this.age * 0.4, 44 * size * Math.cos(this.age));
      if (this.age % 6 === 0) effects.explode(at, '255,190,90', 1.2 * size);
      return true;
    }
    effects.explode(death, rgb, 8 * size);
    effects.ring(death, WHITE, 420);
    effects.ring(death, rgb, 760);
    effects.label(death, GOLD, `+${death.points.toLocaleString('en-US')}`, 100);
    return false;
  }

  draw(painter: Painter): void {
    const share = this.age / this.burnTicks;
    painter.faded(0.85 - share * 0.45, () =>
      drawTurned(painter, this.look.sprite, this.death, this.facing + share * share * 0.7),
    );
  }
}
