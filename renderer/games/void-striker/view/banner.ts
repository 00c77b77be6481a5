import { fadeOut } from '#stage/fleeting';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { fillPath } from '#stage/shapes';
import type { GameEvent } from '../rules/events';
import { formOf, hunterName } from '../rules/hunter-attacks';
import { planOf, sectorOf, WARP_TICKS } from '../rules/route';
import { byId } from '../rules/schema/index';
import type { World } from '../rules/world';
import { FIELD } from '../rules/world';
import { DANGER, GOLD, SHADE } from './art/colours';

export interface Banner {
  heading: string;
  title: string;
  advice: string[];
  rgb: string;
  ticks: number;
}

const CALM = '62,230,255';
/** The bounty is explained as it first shows. */
const BOUNTY_TOLD_AT = 1;

const bonusLine = (bonus: number): string[] =>
  bonus > 0 ? [`+${bonus.toLocaleString('en-US')}`] : [];

/** What an event announces across the sky, if anything. */
export function bannerFor(event: GameEvent, world: World): Banner | null {
  const { content, route, wave } = world;
  const plan = planOf(world);
  const heading = `WAVE ${wave.number}`;
  const advice = plan?.advice ? [plan.advice] : [];
  switch (event.type) {
    case 'waveBegan':
      if (route.overtimeWaves === 1) advice.push('From here on, wrecks fire back');
      if (world.bounty === BOUNTY_TOLD_AT && route.stage === 1)
        advice.push('Fly unhurt, and your bounty grows: faster foes, more points');
      return { heading, title: plan?.name ?? 'Deeper Still', advice, rgb: CALM, ticks: 150 };
    case 'hunterArrived':
      return {
        heading: plan ? `${heading} · ${plan.name.toUpperCase()}` : heading,
        title: hunterName(content, event.tier),
        advice: [formOf(content, event.tier).advice, ...advice],
        rgb: DANGER,
        ticks: 160,
      };
    case 'bossArrived': {
      const boss = byId(content.bosses, event.boss);
      const title = route.stage >= content.route.length ? 'THE LAST BATTLE' : 'SECTOR BOSS';
      return { heading: title, title: boss.name, advice: [boss.advice], rgb: DANGER, ticks: 190 };
    }
    case 'sectorEntered': {
      const { name, blurb } = sectorOf(world);
      const place = `SECTOR ${route.stage} OF ${content.route.length}`;
      return { heading: place, title: name, advice: [blurb], rgb: CALM, ticks: WARP_TICKS };
    }
    case 'won':
      return {
        heading: 'THE VOID IS OPEN',
        title: 'Victory',
        advice: bonusLine(event.bonus),
        rgb: GOLD,
        ticks: 200,
      };
    case 'waveCleared':
      return event.bonus === 0
        ? null
        : { heading, title: 'Clean Sweep', advice: bonusLine(event.bonus), rgb: GOLD, ticks: 56 };
    default:
      return null;
  }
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
