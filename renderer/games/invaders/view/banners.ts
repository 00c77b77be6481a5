import type { Painter } from '#stage/painter';
import { isBoss } from '../rules/breeds';
import { FORMATIONS } from '../rules/formations';
import type { World } from '../rules/world';
import { GOLD, GREEN, RED, WHITE } from './colours';
import { write } from './font';

const TITLE_TICKS = 110;
const FADE_TICKS = 20;

/** The wave's name as it arrives, and the good news as it ends. */
export function drawBanner(painter: Painter, world: World): void {
  const { wave, field, content } = world;
  const line = (text: string, row: number, rgb: string, size = 1): void =>
    write(
      painter,
      text,
      { x: field.width / 2, y: Math.round(field.height * 0.6) + row },
      { rgb, size, anchor: 0.5 },
    );
  if (wave.restTicks > 0) {
    painter.faded(wave.restTicks / FADE_TICKS, () => {
      line('Wave clear', -50, GREEN, 2);
      const { flawlessBonus } = content.scoring;
      if (wave.isFlawless && flawlessBonus > 0) line(`Flawless +${flawlessBonus}`, -28, GOLD);
    });
  } else if (wave.ticks < TITLE_TICKS && wave.plan.motion !== 'ripple') {
    const hasBoss = world.invaders.some(({ breed }) => isBoss(breed));
    painter.faded((TITLE_TICKS - wave.ticks) / FADE_TICKS, () => {
      line(`Wave ${wave.number}`, 4, WHITE, 2);
      line(FORMATIONS[wave.plan.formation].name, 24, hasBoss ? RED : GOLD);
    });
  }
}
