import { fadeOut } from '#stage/fleeting';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { fillPath } from '#stage/shapes';
import { attackFor, bossName } from '../rules/boss-attacks';
import type { GameEvent } from '../rules/events';
import type { WavePlan } from '../rules/content';
import { planOf } from '../rules/waves';
import type { Attack, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { SHADE } from './hud';

export interface Banner {
  heading: string;
  title: string;
  advice: string[];
  rgb: string;
  ticks: number;
}

const WAVE_ADVICE: Record<WavePlan['name'], string> = {
  'First Contact': 'Let none past for a bonus',
  'The Hunt': 'Red arrows follow you, and never tire',
  'Heavy Time': 'A boss slows everything but you',
  Serpents: 'Fire down the length of a snake',
  'Return Fire': 'A gun glows before it shoots',
  'Iron Wall': 'Steel takes several hits',
  Rockfall: 'What you break comes down again',
  Brood: 'Open a carrier from far away',
  Crosswind: 'Keep off the yellow lines',
  Minefield: 'A mine bursts when it is shot',
  'Honour Guard': '',
};

const BOSS_ADVICE: Record<Attack, string> = {
  charge: 'Step out of its lane',
  rings: 'Back off and find the gaps',
  beam: 'Leave the red wedge',
};

/** What an event announces across the sky, if anything. */
export function bannerFor(event: GameEvent, world: World): Banner | null {
  const plan = planOf(world.content, world.wave.number);
  const heading = `WAVE ${world.wave.number}`;
  const waveAdvice = plan ? [WAVE_ADVICE[plan.name]] : [];
  if (event.type === 'waveBegan') {
    return {
      heading,
      title: plan?.name ?? 'Deeper Still',
      advice: waveAdvice,
      rgb: '62,230,255',
      ticks: 120,
    };
  }
  if (event.type === 'bossArrived') {
    return {
      heading: plan ? `${heading} · ${plan.name.toUpperCase()}` : heading,
      title: bossName(event.tier),
      advice: [BOSS_ADVICE[attackFor(event.tier, 0)], ...waveAdvice],
      rgb: '255,70,100',
      ticks: 160,
    };
  }
  if (event.type !== 'waveCleared' || event.bonus === 0) return null;
  const advice = [`+${event.bonus.toLocaleString('en-US')}`];
  return { heading, title: 'Clean Sweep', advice, rgb: '255,225,90', ticks: 56 };
}

export function drawBanner(painter: Painter, banner: Banner, age: number, textScale: number): void {
  const { heading, title, advice, rgb, ticks } = banner;
  const scale = 1 + (textScale - 1) * 0.5;
  const [x, y] = [FIELD.width / 2, 250];
  const style = { font: FONTS.uiBold, size: 15 * scale, align: 'center', outline: SHADE } as const;
  const reach = 230 * scale * (1 - Math.max(0, 1 - age / 24) ** 3);
  painter.faded(Math.min(age / 8, fadeOut({ age, ticks }, 16)), () => {
    painter.text(heading, x, y - 34 * scale, {
      ...style,
      colour: '#fff',
      outline: `rgba(${rgb},.3)`,
    });
    const big = { ...style, font: FONTS.neon, size: 34 * scale };
    painter.text(title.toUpperCase(), x, y, { ...big, colour: '#fff', outline: `rgba(${rgb},.3)` });
    advice.forEach((words, line) => {
      painter.text(words, x, y + (42 + line * 20) * scale, { ...style, colour: '#d6e4ff' });
    });
    painter.vector((context) => {
      const rule = y + 24 * scale;
      fillPath(
        context,
        `rgb(${rgb})`,
        `M${x - reach} ${rule} l${reach} -1.4 l${reach} 1.4 l${-reach} 1.4Z`,
      );
    });
  });
}
