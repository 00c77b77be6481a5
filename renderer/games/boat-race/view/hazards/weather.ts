import { forEachCell, grown, holds } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { luckAt } from '#engine/noise';
import { TAU } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import { fade, fillPath, glow, oval, strokePath } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { slender, sprite } from '#stage/sprite-making';
import { alongRoute, swellAt } from '../../rules/hazards/places';
import type { HazardOf } from '../../rules/knobs/course';
import type { World } from '../../rules/world';
import { isOpenWater } from '../sea';
import type { Scene } from './scene';

const CREST_LENGTH = 84;
const RAIN_SPACING = 130;
const PUFFS = 3;

/** A length of breaking crest, with its dark face ahead and its foam behind. It runs to the right. */
const CRESTS = [0, 1, 2].map((pattern) =>
  slender(
    110,
    130,
    (context) => {
      fillPath(
        context,
        fade(context, [0, 0, 50, 0], ['rgba(4,24,44,0.4)', 'rgba(4,24,44,0)']),
        'M0 -62 Q96 0 0 62 Z',
      );
      fillPath(
        context,
        fade(context, [4, 0, -50, 0], ['rgba(190,240,230,0.5)', 'rgba(190,240,230,0)']),
        'M0 -62 Q-96 0 0 62 Q14 0 0 -62',
      );
      fillPath(context, '#f4fffc', 'M-2 -60 Q26 0 -2 60 Q4 0 -2 -60');
      for (let fleck = 0; fleck < 26; fleck++) {
        const back = luckAt(fleck, pattern, 5) ** 2 * 38;
        oval(context, 'rgba(255,255,255,0.8)', [
          4 - back,
          (luckAt(fleck, pattern, 6) - 0.5) * 100,
          4 - back / 12,
        ]);
      }
    },
    48,
  ),
);

export function drawSwell({ painter, world, view, clock }: Scene, swell: HazardOf<'swell'>): void {
  const { downwind, radians } = world.weather;
  const middle = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
  const reach = Math.hypot(view.width, view.height) / 2 + 60;
  const [here, across] = [
    swellAt(world, swell, middle, clock),
    middle.y * downwind.x - middle.x * downwind.y,
  ];
  for (
    let crest = Math.ceil(here - reach / swell.spacing);
    crest < here + reach / swell.spacing;
    crest++
  ) {
    const along = crest * swell.spacing + clock * swell.speed;
    for (
      let piece = Math.ceil((across - reach) / CREST_LENGTH);
      piece * CREST_LENGTH < across + reach;
      piece++
    ) {
      const [out, ahead] = [piece * CREST_LENGTH, along + Math.sin(piece * 1.9 + clock * 0.03) * 5];
      const at = {
        x: downwind.x * ahead - downwind.y * out,
        y: downwind.y * ahead + downwind.x * out,
      };
      if (holds(grown(view, 70), at) && isOpenWater(at.x, at.y))
        painter.blit(
          CRESTS[Math.floor(luckAt(crest, piece, 4) * CRESTS.length)],
          at.x,
          at.y,
          radians,
        );
    }
  }
}

const RAIN = sprite(
  70,
  50,
  (context) =>
    strokePath(context, 'rgba(220,235,255,0.4)', 1.2, 'M-32 -20 h26 M-8 2 h30 M6 22 h24'),
  48,
);

export function drawRain(painter: Painter, world: World, view: Box, ticks: number): void {
  const { downwind, radians } = world.weather;
  forEachCell(view, RAIN_SPACING, (column, row) => {
    const cycle = ticks / 16 + luckAt(column, row, 67);
    const [fallen, turn] = [((cycle % 1) - 0.5) * 170, Math.floor(cycle)];
    const x = (column + luckAt(column, row, turn)) * RAIN_SPACING + downwind.x * fallen;
    const y = (row + luckAt(row, column, turn)) * RAIN_SPACING + downwind.y * fallen;
    painter.blit(RAIN, x, y, radians);
  });
}

const puffOf = memoise((radius: number) =>
  sprite(radius * 2, radius * 2, (context) => {
    glow(context, '236,242,244', [0, 0, radius, 0.85]);
    for (let wisp = 0; wisp < 7; wisp++) {
      const out = radius * (0.25 + 0.25 * luckAt(wisp, 0, 3));
      glow(context, '246,250,250', [
        Math.cos(wisp * 2.4) * out,
        Math.sin(wisp * 2.4) * out,
        radius * 0.5,
        0.45,
      ]);
    }
  }),
);

/** Large puffs that turn slowly about one another. They are few, since each covers half a screen. */
export function drawFog({ painter, view, clock }: Scene, fog: HazardOf<'fog'>): void {
  const middle = alongRoute(fog.route, clock * fog.speed);
  const size = Math.round(fog.radius / 75) * 50;
  for (let puff = 0; puff < PUFFS; puff++) {
    const at = pointAlong(middle, (puff * TAU) / PUFFS + clock * 0.0012, fog.radius * 0.36);
    if (holds(grown(view, size), at)) painter.blit(puffOf(size), at.x, at.y);
  }
}
