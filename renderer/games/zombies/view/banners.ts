// The words that cross the field as a wave or an event begins.
import type { Lifetime } from '#stage/fleeting';
import { fadeOut } from '#stage/fleeting';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { FIELD } from '../rules/arena';
import { recordOf } from '../rules/content';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import { isBoss } from '../rules/world';
import { BOSS_COLOUR, LIME, OUTLINE, PAPER } from './inking';
import { GOAL_COLOUR } from './sites';

export const REWARDS = {
  card: 'an extra card',
  life: 'a life',
  ammo: 'full ammunition',
  reroll: 'two rerolls',
};

export interface Banner {
  title: string;
  detail: string;
  colour: string;
  ticks: number;
}

export function bannerFor(event: GameEvent, world: Readonly<World>): Banner | null {
  const { events, waves } = world.content;
  switch (event.type) {
    case 'waveSurvived':
      return event.wave === waves.dawn?.wave
        ? null
        : { title: `WAVE ${event.wave} SURVIVED`, detail: '', colour: LIME, ticks: 54 };
    case 'waveBegan':
      return waveBanner(world);
    case 'eventBegan': {
      const { name, advice } = recordOf(events, event.event);
      return { title: name.toUpperCase(), detail: advice, colour: GOAL_COLOUR, ticks: 200 };
    }
    case 'eventDone':
      return {
        title: 'WELL DONE',
        detail: `You earn ${REWARDS[event.reward]}`,
        colour: GOAL_COLOUR,
        ticks: 100,
      };
    case 'eventMissed':
      return { title: 'TOO LATE', detail: '', colour: '#c4ccd6', ticks: 70 };
    default:
      return null;
  }
}

function waveBanner({ content, wave }: Readonly<World>): Banner {
  const bosses = wave.leaders.map((kind) => content.zombies[kind]).filter(isBoss);
  const title = `WAVE ${wave.number}`;
  const dawn = content.waves.dawn?.wave;
  if (bosses.length > 0) {
    const names = bosses.map(({ name }) => name.toUpperCase()).join(' AND ');
    return {
      title: names,
      detail:
        wave.number === dawn ? `The last wave before dawn. ${bosses[0].advice}` : bosses[0].advice,
      colour: BOSS_COLOUR,
      ticks: 240,
    };
  }
  if (wave.newcomer !== null) {
    const { name, advice } = content.zombies[wave.newcomer];
    return { title, detail: `${name}. ${advice}`, colour: LIME, ticks: 200 };
  }
  const detail =
    wave.number - 1 === dawn
      ? 'They are not done yet, and daylight makes them quick'
      : `${wave.size} are coming`;
  return { title, detail, colour: LIME, ticks: 130 };
}

export function drawBanner(
  painter: Painter,
  { title, detail, colour, age, ticks }: Banner & Lifetime,
  scale: number,
): void {
  // Larger text moves the bars above it down a row.
  const top = 22 + 100 * scale;
  const style = { align: 'center', outline: OUTLINE } as const;
  painter.faded(fadeOut({ age, ticks }, 14), () => {
    painter.text(title, FIELD.width / 2, top, { ...style, font: FONTS.poster, size: 54, colour });
    const size = Math.min(22 * scale, (FIELD.width * 1.8) / Math.max(1, detail.length));
    painter.text(detail, FIELD.width / 2, top + 36 + 11 * scale, {
      ...style,
      font: FONTS.uiBold,
      size,
      colour: PAPER,
    });
  });
}
