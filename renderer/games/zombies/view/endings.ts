// The two ways that a night ends: overrun, or sunrise.
import { clamp } from '#engine/maths';
import { smoothStep } from '#engine/noise';
import { between, seedRandom } from '#engine/random';
import { FONTS } from '#stage/fonts';
import { veil } from '#stage/overlays';
import { fade, glow, line, oval, placed, shape, slab } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import { FIELD } from '../rules/arena';
import type { SurvivorLook } from '../rules/knobs/looks';
import type { World } from '../rules/world';
import { wavesSurvived } from '../rules/world';
import { SEAT_COLOURS } from './gear-art';
import { OUTLINE, PAPER } from './inking';
import { paintTitle } from './pictures';
import { paintPortrait } from './portraits';
import { NIGHT_INK, paintMoon, paintShambler } from './silhouettes';
import type { Take } from './take';

export const OUTRO_TICKS = 130;
const FADE_TICKS = 45;
const HORIZON = 470;
/** The results cover the right of the screen, so both scenes keep to the left. */
const STAGE_X = 352;
const GOLD = ['#ffffff', '#ffe08c', '#ff9a3c'];

const RISING_CROWD = sprite(760, 700, (context) => {
  glow(context, '120,220,120', [-20, 130, 350, 0.7]);
  placed(context, [-20, 10, 4.3], () => paintMoon(context));
  for (const [ink, scale, feet, gap] of [
    ['#10261f', 2.5, 205, 62],
    [NIGHT_INK, 3.7, 290, 118],
  ] as const) {
    for (let x = -290; x < 320; x += gap)
      placed(context, [x, feet + Math.abs(x) / 9, scale + Math.sin(x) * 0.3], () =>
        paintShambler(context, ink, x + gap),
      );
  }
  oval(context, NIGHT_INK, [-40, 245, 400, 50]);
});

const EPITAPH = sprite(520, 200, (context) =>
  placed(context, [0, 0, 2.1], () => paintTitle(context, 'OVERRUN')),
);
const HEADLINE = sprite(520, 200, (context) =>
  placed(context, [0, 0, 2.1], () => paintTitle(context, 'SUNRISE', GOLD)),
);

const SKY: Sprite = {
  ...FIELD,
  opaque: true,
  paint(context) {
    const random = seedRandom(8);
    context.translate(-FIELD.width / 2, -FIELD.height / 2);
    slab(context, fade(context, [0, 0, 0, HORIZON], ['#2c3a78', '#8a5a9c', '#f0806e', '#ffd08a']), [
      0,
      0,
      FIELD.width,
      FIELD.height,
    ]);
    for (let ray = 0; ray < 11; ray++)
      placed(context, [STAGE_X, HORIZON, 1, -0.12 - ray * 0.29], () =>
        shape(context, 'rgba(255,235,180,.09)', [0, 0, 1200, -80, 1200, 80]),
      );
    for (let cloud = 0; cloud < 14; cloud++) {
      const [x, y, width] = [
        between(random, 0, FIELD.width),
        between(random, 230, 410),
        between(random, 90, 240),
      ];
      slab(context, 'rgba(255,205,180,.4)', [x, y, width, 12, 6]);
      slab(context, 'rgba(255,205,180,.3)', [x + width / 4, y - 9, width / 2, 12, 6]);
    }
  },
};

const SUN = sprite(520, 520, (context) => {
  glow(context, '255,235,170', [0, 0, 260]);
  oval(context, '#fff8dc', [0, 0, 96]);
});

const LAND = sprite(FIELD.width, 340, (context) => {
  const random = seedRandom(3);
  context.translate(-FIELD.width / 2, -170);
  for (let x = 620; x < FIELD.width; x += between(random, 26, 54))
    slab(context, '#a8627a', [x, between(random, 20, 80), between(random, 26, 50), 120]);
  slab(context, '#a8627a', [0, 100, FIELD.width, 240]);
  oval(context, '#6e4468', [1000, 240, 640, 140]);
  oval(context, '#6e4468', [60, 230, 330, 120]);
  for (let x = 700; x < FIELD.width; x += between(random, 50, 90))
    placed(context, [x, 150 + between(random, -14, 10), -0.9, Math.PI], () => {
      context.scale(-1, 1);
      paintShambler(context, '#40284a', Math.round(x), '255,190,140');
    });
  oval(context, '#2c1e3a', [560, 380, 900, 190]);
  for (let x = 20; x < FIELD.width; x += between(random, 10, 26)) {
    const y = 380 - 190 * Math.sqrt(1 - ((x - 560) / 900) ** 2);
    line(context, '#2c1e3a', 2, [
      x - 5,
      y - 10,
      x,
      y + 2,
      x + 1,
      y - 15,
      x + 2,
      y + 2,
      x + 7,
      y - 9,
    ]);
  }
});

const BIRDS = [-5, 3].map((lift) =>
  sprite(30, 20, (context) =>
    line(context, '#40284a', 2, [-12, lift, -5, -3, 0, 2, 5, -3, 12, lift]),
  ),
);

const portraitsOf = memoise((look: SurvivorLook) =>
  SEAT_COLOURS.map((coat) =>
    sprite(250, 300, (context) =>
      placed(context, [0, -40, 3], () => paintPortrait(context, look, coat)),
    ),
  ),
);

/** The scene is left alone at first, so that the cause of the fall can be seen. */
export function endingShare(ticks: number): number {
  return clamp((ticks - 40) / 60, 0, 1);
}

/** How much of the field the sunrise covers, in the rest that follows the victory. */
export function sunriseShare({ wonAt, tick, content }: Readonly<World>): number {
  if (wonAt === null) return 0;
  const age = tick - wonAt - FADE_TICKS / 2;
  return clamp(Math.min(age, (content.waves.dawn?.restTicks ?? 0) - age) / FADE_TICKS, 0, 1);
}

export function drawSunrise(take: Take, isCalm: boolean): void {
  const { world, painter, blend } = take;
  const share = sunriseShare(world);
  if (share === 0) return;
  const time = isCalm ? 400 : world.tick + blend - (world.wonAt ?? 0);
  painter.faded(share, () => drawMorning(take, time, 'You lived through the night'));
}

function drawMorning({ world, painter }: Take, time: number, words: string): void {
  painter.blit(SKY, FIELD.width / 2, FIELD.height / 2);
  painter.blit(SUN, STAGE_X, HORIZON + 110 - smoothStep(Math.min(1, time / 330)) * 170);
  painter.blit(LAND, FIELD.width / 2, FIELD.height - 170);
  for (let bird = 0; bird < 7; bird++)
    painter.blit(
      BIRDS[Math.floor(time / 14 + bird) % 2],
      520 + bird * 46 + time * 0.6,
      350 - time * 0.25 + Math.sin(bird * 2.4) * 34,
    );
  for (const { seat, survivor } of world.players) {
    const x = STAGE_X + (seat - (world.players.length - 1) / 2) * 250;
    painter.blit(portraitsOf(world.content.survivors[survivor].look)[seat], x, FIELD.height - 146);
  }
  drawWords({ world, painter, blend: 1 }, HEADLINE, words);
}

function drawWords({ painter }: Take, title: Sprite, words: string): void {
  painter.blit(title, STAGE_X, 140);
  painter.text(words, STAGE_X, 262, {
    font: FONTS.uiBold,
    size: 32,
    colour: PAPER,
    align: 'center',
    outline: OUTLINE,
  });
}

/** Whoever has seen the sun rise has won, however the day then goes. */
export function drawEnding(take: Take, ticks: number, isCalm: boolean): void {
  const { world, painter } = take;
  const share = endingShare(ticks);
  if (share === 0) return;
  const waves = wavesSurvived(world);
  const words = `${waves} ${waves === 1 ? 'wave' : 'waves'} survived`;
  painter.faded(share, () => {
    if (world.wonAt !== null) {
      drawMorning(take, 400, words);
      return;
    }
    veil(painter, 'rgba(3,7,10,.72)');
    painter.blit(RISING_CROWD, 380, 490 + (isCalm ? 0 : (1 - share) ** 2 * 160));
    drawWords(take, EPITAPH, words);
  });
}
