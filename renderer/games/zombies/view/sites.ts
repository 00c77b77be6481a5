// The places that an event asks a player to reach.
import { nearest } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { angleTo, pointAlong } from '#engine/vectors';
import { FONTS } from '#stage/fonts';
import { glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { SiteLook } from '../rules/knobs/looks';
import type { Site } from '../rules/world';
import { eventOf, standing } from '../rules/world';
import { inked, OUTLINE, rgbOf } from './inking';
import type { Take } from './take';

export const GOAL_COLOUR = '#7dffc8';
export const GONG_COLOUR = '#ffb48c';
const INK = inked(1.2);

/** Each is about 40 across, seen from the front and above. */
const ART: Record<SiteLook, (context: Context) => void> = {
  switch(context) {
    slab(context, '#8d97a5', [-13, -17, 26, 32, 3], INK);
    shape(context, '#ffe14a', [-3, -14, -10, -1, -6, -1, -8, 10, 0, -4, -4, -4], inked(0.7));
    slab(context, '#252a35', [3, -11, 5, 20, 2]);
    line(context, '#e6ecf5', 2.4, [5.5, 0, 14, 11], inked(0.8));
    oval(context, '#ff5a4a', [14, 11, 3.6], inked(1));
  },
  generator(context) {
    slab(context, '#252a35', [-21, -13, 42, 28, 4], { colour: '#c4ccd6', width: 2.4 });
    slab(context, '#e8662f', [-18, -18, 36, 12, 4], INK);
    oval(context, '#aab3c0', [-8, 4, 8], INK);
    for (const x of [-12, -8, -4]) line(context, '#252a35', 1.3, [x, 0, x, 8]);
    slab(context, '#79828f', [4, -2, 13, 13, 2], INK);
    oval(context, GOAL_COLOUR, [10.5, 4.5, 2.6]);
  },
  stranded(context) {
    line(context, '#3f5a8c', 6, [-10, 14, 2, 9, 13, 15], INK);
    line(context, '#f2c49b', 3.6, [3, -3, 11, -10, 12, -19], INK);
    slab(context, '#ffffff', [12, -24, 11, 8, 1], inked(0.9));
    slab(context, '#f08cb4', [-8, -6, 14, 18, 5], INK);
    oval(context, '#6e3f1e', [-1, -13, 8], INK);
    oval(context, '#f2c49b', [-1, -11, 5.6]);
    for (const [x, y] of [
      [-3.2, -12],
      [1.2, -12],
      [-1, -8],
    ])
      oval(context, '#3b2722', [x, y, 1]);
  },
  parcel(context) {
    shape(context, '#f4f1ea', [-21, -8, -16, -19, -4, -23, 9, -21, 15, -12, 4, -14, -8, -12], INK);
    line(context, '#f4f1ea', 0.8, [-20, -8, -4, 2, 14, -12]);
    slab(context, '#7f9a54', [-14, -4, 28, 21, 2], INK);
    for (const x of [-8, 5]) slab(context, '#39452a', [x, -4, 3, 21]);
  },
  rod(context) {
    for (const x of [-12, 0, 12]) line(context, '#79828f', 2.6, [0, 2, x, 16], INK);
    line(context, '#e8a06a', 3, [0, 4, 0, -24], INK);
    for (const y of [-3, -9]) oval(context, '#cfe6ff', [0, y, 7, 2.4], inked(0.9));
    oval(context, '#ffd0a0', [0, -21, 4.4], INK);
  },
  radio(context) {
    line(context, '#c4ccd6', 1.4, [11, -8, 17, -25], inked(0.7));
    slab(context, '#66784a', [-18, -10, 36, 25, 3], INK);
    slab(context, '#ffe08c', [-14, -6, 17, 7, 1], inked(0.8));
    for (const y of [5, 8, 11]) line(context, '#252a35', 1.3, [-14, y, 2, y]);
    for (const y of [-2, 8]) oval(context, '#d5dbe4', [11, y, 3.4], inked(0.9));
  },
  valve(context) {
    line(context, '#8d97a5', 9, [-18, 10, 18, 10], INK);
    for (const x of [-15, 11]) slab(context, '#c4ccd6', [x, 3, 4, 14, 1], inked(0.9));
    for (const turn of [0, 1.05, 2.1])
      placed(context, [0, -4, 1, turn], () =>
        line(context, '#ff6a55', 2, [-11, 0, 11, 0], inked(0.7)),
      );
    ring(context, INK.colour, 6, [0, -4, 12]);
    ring(context, '#ff6a55', 3.6, [0, -4, 12]);
  },
  nest(context) {
    for (let twig = 0; twig < 11; twig++)
      placed(context, [0, 2, 1, twig * 0.571], () =>
        line(context, twig % 2 ? '#e9dfcf' : '#6e5240', 3, [15, -9, 17, 9], inked(0.8)),
      );
    oval(context, '#3b2226', [0, 2, 13]);
    for (const [x, y] of [
      [-5, -2],
      [6, -1],
      [0, 7],
    ])
      oval(context, '#e8c08a', [x, y, 5, 6.4], inked(1));
  },
  bell(context) {
    line(context, '#8a6238', 3.6, [-17, 17, -17, -18, 17, -18, 17, 17], INK);
    oval(context, '#5a3f1c', [0, 10, 3.4], inked(0.9));
    shape(context, '#e0b45a', [-4, -16, 4, -16, 8, -9, 9, 2, 13, 8, -13, 8, -9, 2, -8, -9], INK);
    line(context, '#fff0c0', 1.6, [-4, -9, -5, 2]);
  },
  gong(context) {
    line(context, '#a8402e', 3.6, [-19, 18, -17, -19, 17, -19, 19, 18], INK);
    for (const x of [-6, 6]) line(context, '#e9dfcf', 1.2, [x, -18, x, -11]);
    oval(context, '#e0b45a', [0, 1, 13.5], INK);
    ring(context, '#a87c2c', 1.4, [0, 1, 9.5]);
    oval(context, '#fff0c0', [0, 1, 4], inked(0.7));
  },
  kennel(context) {
    shape(context, '#b5835a', [-16, 17, -16, -4, 0, -18, 16, -4, 16, 17], INK);
    line(context, '#b0575a', 4.4, [-20, -3, 0, -20, 20, -3], INK);
    slab(context, '#1b1218', [-8, -3, 16, 20, 7]);
    for (const x of [-3.4, 3.4]) oval(context, '#ff3c64', [x, 6, 1.8]);
  },
  prop(context) {
    oval(context, '#1b1218', [0, 12, 20, 7], INK);
    for (const x of [-11, 11]) line(context, '#c9a06a', 4.4, [x, 14, x, -14], INK);
    line(context, '#a87c4c', 3, [-11, 9, 11, -10], INK);
    slab(context, '#ffd24a', [-19, -20, 38, 8, 1], INK);
    for (const x of [-13, -2, 9]) line(context, '#252a35', 3, [x, -13.5, x + 4, -18.5]);
  },
  beacon(context) {
    shape(context, '#79828f', [-4, -6, 4, -6, 11, 17, -11, 17], INK);
    for (const y of [1, 9]) line(context, '#f4f1ea', 3, [-5 - y / 4, y, 5 + y / 4, y]);
    glow(context, '255,140,90', [0, -13, 18]);
    slab(context, '#ffb08c', [-7, -21, 14, 15, 6], INK);
  },
};

export const siteSprite = memoise((look: SiteLook) =>
  sprite(90, 90, (context) => {
    glow(context, rgbOf(look === 'gong' ? GONG_COLOUR : GOAL_COLOUR), [0, 0, 45, 0.5]);
    placed(context, [0, 0, 1.15], () => ART[look](context));
  }),
);

const POINTER = sprite(
  24,
  24,
  (context) => shape(context, GOAL_COLOUR, [9, 0, -6, -8, -2, 0, -6, 8], INK),
  32,
);

function drawSite(
  { world, painter }: Take,
  { x, y, radius, heldTicks }: Site,
  { look, holdTicks }: { look: SiteLook; holdTicks: number },
  colour: string,
  isCalm: boolean,
): void {
  painter.vector((context) => {
    ring(context, colour, 6, [x, y, radius, heldTicks / holdTicks]);
    context.setLineDash([9, 8]);
    context.lineDashOffset = isCalm ? 0 : -world.tick / 3;
    ring(context, colour, 2, [x, y, radius]);
  });
  painter.blit(siteSprite(look), x, y);
}

export function drawGong(take: Take, isCalm: boolean): void {
  const { world, painter } = take;
  const [site, gong] = [world.wave.gong, world.content.waves.gong];
  if (!site || !gong) return;
  drawSite(take, site, { look: 'gong', holdTicks: gong.holdTicks }, GONG_COLOUR, isCalm);
  if (world.wave.restTicks === 0) return;
  painter.text(
    'Dare? A faster wave, for a card',
    clamp(site.x, 150, painter.width - 150),
    site.y + site.radius + 16,
    { font: FONTS.uiBold, size: 19, colour: GONG_COLOUR, align: 'center', outline: OUTLINE },
  );
}

export function drawSites(take: Take, isCalm: boolean): void {
  const { world, painter } = take;
  const event = eventOf(world);
  if (!event || !world.event) return;
  const { sites } = world.event;
  for (const site of sites) drawSite(take, site, event.sites, GOAL_COLOUR, isCalm);
  for (const player of standing(world)) {
    const site = nearest(sites, player);
    if (!site || Math.hypot(site.x - player.x, site.y - player.y) < site.radius) continue;
    const { x, y } = pointAlong(player, angleTo(player, site), 46);
    painter.blit(POINTER, x, y, angleTo(player, site));
  }
}
