// The top of the HUD: the wave, how far off the dawn is, and whatever must be dealt with now.
import { TICKS_PER_SECOND } from '#formats/limits';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { line, oval, placed, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { FIELD } from '../rules/arena';
import { rowOf } from '../rules/director';
import type { World } from '../rules/world';
import { eventOf, isBoss, kindOf, zombiesLeft } from '../rules/world';
import { REWARDS } from './banners';
import { hourOf } from './hours';
import { BOSS_COLOUR, inked, LIME, OUTLINE, PANEL, PAPER } from './inking';
import { GOAL_COLOUR, GONG_COLOUR } from './sites';

export const MARGIN = 5;
const TRACK_LENGTH = 130;
const MOST_BARS = 3;

export function drawNightHud(painter: Painter, world: Readonly<World>, scale: number): void {
  const { wave, kills, content } = world;
  const [middle, right] = [MARGIN + 16 * scale, FIELD.width - MARGIN];
  const plain = { font: FONTS.uiBold, size: 22 * scale, colour: PAPER, align: 'right' } as const;
  const width = content.waves.dawn ? 305 : 140;
  painter.vector((context) => {
    slab(context, PANEL, [MARGIN, MARGIN, 230 * scale, 34 * scale, 5]);
    slab(context, LIME, [
      MARGIN + 4,
      MARGIN + 30 * scale,
      (230 * scale - 8) * Math.min(1, zombiesLeft(world) / wave.size),
      2.5 * scale,
    ]);
    slab(context, PANEL, [right - width * scale, MARGIN, width * scale, 34 * scale, 5]);
    placed(context, [right - (width - 16) * scale, middle + scale, scale], () =>
      paintTrack(context, world),
    );
  });
  painter.text(`WAVE ${wave.number}`, MARGIN + 10 * scale, middle + scale, {
    font: FONTS.poster,
    size: 24 * scale,
    colour: LIME,
  });
  painter.text(`${zombiesLeft(world)} left`, MARGIN + 220 * scale, middle, plain);
  painter.text(
    `${kills} ${kills === 1 ? 'kill' : 'kills'}`,
    right - 12 * scale,
    middle + scale,
    plain,
  );
  barsOf(world).forEach((bar, place) => drawBar(painter, bar, place, scale));
}

/** The moon travels towards the sun, past a mark for each boss. */
function paintTrack(context: Context, world: Readonly<World>): void {
  const { dawn } = world.content.waves;
  if (!dawn) return;
  const moon = hourOf(world) * TRACK_LENGTH;
  line(context, '#55627a', 2, [0, 0, TRACK_LENGTH, 0]);
  for (let number = world.wave.number; number <= dawn.wave; number++) {
    const [x, { brings }] = [((number - 1) / dawn.wave) * TRACK_LENGTH, rowOf(world, number)];
    if (brings === 'boss' || brings === 'finale')
      shape(context, BOSS_COLOUR, [x, -6, x + 4, 0, x, 6, x - 4, 0]);
  }
  for (let ray = 0; ray < 8; ray++)
    placed(context, [TRACK_LENGTH + 12, 0, 1, ray * 0.785], () =>
      line(context, '#ffc86a', 1.6, [0, 0, 10, 0]),
    );
  oval(context, '#ffd98a', [TRACK_LENGTH + 12, 0, 6], inked(1));
  if (world.wonAt !== null) return;
  oval(context, '#eef7d4', [moon, 0, 8], inked(1));
  oval(context, '#10161f', [moon + 4, -2, 6]);
}

interface Bar {
  text: string;
  share: number;
  colour: string;
}

function barsOf(world: Readonly<World>): Bar[] {
  const bars = world.zombies
    .filter((zombie) => isBoss(kindOf(world, zombie)))
    .map((boss) => ({
      text: kindOf(world, boss).name,
      share: boss.health / boss.fullHealth,
      colour: BOSS_COLOUR,
    }));
  if (world.wave.isHurried)
    bars.push({
      text: 'Dared: survive for an extra card',
      share: Math.min(1, zombiesLeft(world) / world.wave.size),
      colour: GONG_COLOUR,
    });
  const event = eventOf(world);
  if (event && world.event) {
    const { ticksLeft } = world.event;
    bars.unshift({
      text: `${Math.ceil(ticksLeft / TICKS_PER_SECOND)} s to earn ${REWARDS[event.reward]}`,
      share: ticksLeft / event.ticks,
      colour: GOAL_COLOUR,
    });
  }
  return bars.slice(0, MOST_BARS);
}

/** The first is left of the pause button and the rest are below it, since the next score is to its right. */
function drawBar(
  painter: Painter,
  { text, share, colour }: Bar,
  place: number,
  scale: number,
): void {
  const [middle, width] = [place < 2 ? 425 : 820, 270];
  // All are a row lower when the corners have grown into their room.
  const y = MARGIN + (15 + 38 * (Math.min(1, place) + Number(scale > 1))) * scale;
  painter.vector((context) => {
    slab(context, PANEL, [middle - width / 2 - 2, y + 9 * scale, width + 4, 11, 4]);
    slab(context, colour, [
      middle - width / 2,
      y + 9 * scale + 2,
      width * Math.max(0, share),
      7,
      3,
    ]);
  });
  painter.text(text, middle, y - 3 * scale, {
    font: FONTS.uiBold,
    size: 20 * Math.min(scale, 1.3),
    colour: PAPER,
    align: 'center',
    outline: OUTLINE,
  });
}
