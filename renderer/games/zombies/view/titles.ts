// The words that cross the field: a wave's banner, and the ending.
import { clamp } from '#engine/maths';
import type { Lifetime } from '#stage/fleeting';
import { fadeOut } from '#stage/fleeting';
import { FONTS } from '#stage/fonts';
import { veil } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { glow, oval, placed } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { FIELD } from '../rules/arena';
import type { GameEvent } from '../rules/events';
import type { ZombieKind } from '../rules/content';
import { ZOMBIE_KINDS } from '../rules/content';
import type { World } from '../rules/world';
import { wavesSurvived } from '../rules/world';
import { LIME } from './hud';
import { paintTitle } from './pictures';
import { OUTLINE } from './inking';
import { NIGHT_INK, paintMoon, paintShambler } from './silhouettes';

export const OUTRO_TICKS = 130;

const INTRODUCTIONS: Record<ZombieKind, string> = {
  walker: 'They come through the red gates',
  runner: 'Runners: quick, but frail',
  spitter: 'Spitters: step aside when they swell',
  brute: 'Brutes: bring something heavy',
};

export interface Banner {
  title: string;
  detail: string;
  ticks: number;
}

export function bannerFor(event: GameEvent, world: Readonly<World>): Banner | null {
  if (event.type === 'waveSurvived')
    return { title: `WAVE ${event.wave} SURVIVED`, detail: '', ticks: 54 };
  if (event.type !== 'waveBegan') return null;
  const newcomer = ZOMBIE_KINDS.find((kind) => world.content.zombies[kind].fromWave === event.wave);
  const detail = newcomer ? INTRODUCTIONS[newcomer] : `${world.wave.size} are coming`;
  return { title: `WAVE ${event.wave}`, detail, ticks: newcomer ? 170 : 110 };
}

export function drawBanner(
  painter: Painter,
  { title, detail, age, ticks }: Banner & Lifetime,
  scale: number,
): void {
  const style = { align: 'center', outline: OUTLINE } as const;
  painter.faded(fadeOut({ age, ticks }, 14), () => {
    painter.text(title, FIELD.width / 2, 112, {
      ...style,
      font: FONTS.poster,
      size: 54,
      colour: LIME,
    });
    painter.text(detail, FIELD.width / 2, 148 + 11 * scale, {
      ...style,
      font: FONTS.uiBold,
      size: 22 * scale,
      colour: '#f1f4ea',
    });
  });
}

const RISING_CROWD: Sprite = {
  width: 760,
  height: 700,
  paint(context) {
    glow(context, '120,220,120', [-20, 130, 350, 0.7]);
    placed(context, [-20, 10, 4.3], () => paintMoon(context));
    for (const [ink, scale, feet, gap] of [
      ['#10261f', 2.5, 205, 62],
      [NIGHT_INK, 3.7, 290, 118],
    ] as const) {
      for (let x = -290; x < 320; x += gap) {
        placed(context, [x, feet + Math.abs(x) / 9, scale + Math.sin(x) * 0.3], () =>
          paintShambler(context, ink, x + gap),
        );
      }
    }
    oval(context, NIGHT_INK, [-40, 245, 400, 50]);
  },
};

const EPITAPH: Sprite = {
  width: 520,
  height: 200,
  paint: (context) => placed(context, [0, 0, 2.1], () => paintTitle(context, 'OVERRUN')),
};

/** The scene is left alone at first, so that the cause of the fall can be seen. */
export function endingShare(ticks: number): number {
  return clamp((ticks - 40) / 60, 0, 1);
}

export function drawEnding(
  painter: Painter,
  world: Readonly<World>,
  ticks: number,
  isCalm: boolean,
): void {
  const share = endingShare(ticks);
  if (share === 0) return;
  const waves = wavesSurvived(world);
  painter.faded(share, () => {
    veil(painter, 'rgba(3,7,10,.72)');
    painter.blit(RISING_CROWD, 380, 490 + (isCalm ? 0 : (1 - share) ** 2 * 160));
    painter.blit(EPITAPH, 352, 140);
    painter.text(`${waves} ${waves === 1 ? 'wave' : 'waves'} survived`, 352, 262, {
      font: FONTS.uiBold,
      size: 32,
      colour: '#f1f4ea',
      align: 'center',
      outline: OUTLINE,
    });
  });
}
