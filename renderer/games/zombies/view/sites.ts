// The places that an event asks a player to reach.
import { nearest } from '#engine/geometry';
import { angleTo, pointAlong } from '#engine/vectors';
import { glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { SiteLook } from '../rules/knobs/looks';
import { eventOf, standing } from '../rules/world';
import { inked } from './inking';
import type { Take } from './take';

export const GOAL_COLOUR = '#7dffc8';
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
  beacon(context) {
    shape(context, '#79828f', [-4, -6, 4, -6, 11, 17, -11, 17], INK);
    for (const y of [1, 9]) line(context, '#f4f1ea', 3, [-5 - y / 4, y, 5 + y / 4, y]);
    glow(context, '255,140,90', [0, -13, 18]);
    slab(context, '#ffb08c', [-7, -21, 14, 15, 6], INK);
  },
};

export const siteSprite = memoise((look: SiteLook) =>
  sprite(90, 90, (context) => {
    glow(context, '125,255,200', [0, 0, 45, 0.5]);
    placed(context, [0, 0, 1.15], () => ART[look](context));
  }),
);

const POINTER = sprite(
  24,
  24,
  (context) => shape(context, GOAL_COLOUR, [9, 0, -6, -8, -2, 0, -6, 8], INK),
  32,
);

export function drawSites({ world, painter }: Take, isCalm: boolean): void {
  const event = eventOf(world);
  if (!event || !world.event) return;
  const { sites } = world.event;
  for (const { x, y, radius, heldTicks } of sites) {
    painter.vector((context) => {
      ring(context, GOAL_COLOUR, 6, [x, y, radius, heldTicks / event.sites.holdTicks]);
      context.setLineDash([9, 8]);
      context.lineDashOffset = isCalm ? 0 : -world.tick / 3;
      ring(context, GOAL_COLOUR, 2, [x, y, radius]);
    });
    painter.blit(siteSprite(event.sites.look), x, y);
  }
  for (const player of standing(world)) {
    const site = nearest(sites, player);
    if (!site || Math.hypot(site.x - player.x, site.y - player.y) < site.radius) continue;
    const { x, y } = pointAlong(player, angleTo(player, site), 46);
    painter.blit(POINTER, x, y, angleTo(player, site));
  }
}
