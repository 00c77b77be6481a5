import { grown, holds } from '#engine/boxes';
import { distance } from '#engine/geometry';
import { luckAt } from '#engine/noise';
import { TAU } from '#engine/trig';
import { pointBetween } from '#engine/vectors';
import { glowSprite } from '#stage/particles';
import { fillPath, oval, shape, strokePath, strokeWith } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import { charted } from '../../rules/chart';
import { dryness, EYE_SHARE, pointsOf } from '../../rules/hazards/places';
import type { HazardOf } from '../../rules/knobs/course';
import { tideHeight } from '../../rules/weather';
import { lightOf } from '../palette';
import type { Scene } from './scene';

/** A shoal is a row of patches, so that one of any length costs no more memory. */
const PATCH_SPACING = 0.6;

function paintPatch(context: Context, paint: string, radius: number, pattern: number): void {
  const corners = Array.from({ length: 22 }, (_, corner) => {
    const out =
      radius *
      (1 + 0.05 * Math.sin(corner * 1.43 + pattern * 2) + 0.04 * luckAt(corner, pattern, 7));
    return { x: Math.cos((corner * TAU) / 22) * out, y: Math.sin((corner * TAU) / 22) * out };
  });
  shape(context, paint, corners);
}

function paintStrand(context: Context, radius: number, pattern: number): void {
  for (let thing = 0; thing < radius / 3; thing++) {
    const [out, angle] = [Math.sqrt(luckAt(thing, pattern, 8)) * radius * 0.8, thing * 2.4];
    const [x, y] = [Math.cos(angle) * out, Math.sin(angle) * out];
    if (thing % 4 === 0) {
      oval(context, '#6f6a66', [x, y + 1, 5, 3.5]);
      oval(context, '#a89c92', [x - 1, y - 0.5, 3.6, 2.2]);
    } else if (thing % 4 === 1) strokePath(context, '#6d7a2e', 1.6, `M${x} ${y} q3 -4 6 0 t6 0`);
    else strokePath(context, 'rgba(160,120,70,0.45)', 1.2, `M${x - 7} ${y} q7 -4 14 0`);
  }
}

/** From the bottom up: shallows, surf, wet sand, dry sand, and what the tide has left. */
const patchesOf = memoise((radius: number): Sprite[][] =>
  [0, 1].map((pattern) =>
    [
      (context: Context) => paintPatch(context, 'rgba(190,236,205,0.3)', radius + 12, pattern),
      (context: Context) => paintPatch(context, '#ffffff', radius + 5, pattern),
      (context: Context) => paintPatch(context, '#c9a874', radius + 1, pattern),
      (context: Context) => paintPatch(context, '#efd9a4', radius * 0.82, pattern),
      (context: Context) => paintStrand(context, radius, pattern),
    ].map((paint) => sprite(radius * 2.3 + 30, radius * 2.3 + 30, paint)),
  ),
);

/** Under water it is a pale patch. Surf breaks on it as the tide falls, and then the sand shows. */
export function drawShoal({ painter, world, view }: Scene, shoal: HazardOf<'shoal'>): void {
  const [from, to] = pointsOf(shoal.ends);
  const steps = Math.ceil(distance(from, to) / (shoal.radius * PATCH_SPACING)) || 1;
  const spots = Array.from({ length: steps + 1 }, (_, step) => ({
    ...pointBetween(from, to, step / steps),
    layers: patchesOf(Math.round(shoal.radius))[step % 2],
  })).filter((spot) => holds(grown(view, shoal.radius + 30), spot));
  const dry = dryness(world, shoal);
  const surf = Math.min(1, (shoal.driesBelow + 0.15 - tideHeight(world)) / 0.15);
  const gloom = lightOf(world).shade ? 0.55 : 1;
  [1, surf * surf * Math.sign(surf) * (0.2 + dry * 0.6), dry * 3, dry * gloom, 0.25 + dry].forEach(
    (opacity, layer) => {
      if (opacity <= 0) return;
      painter.faded(opacity, () =>
        spots.forEach(({ x, y, layers }) => painter.blit(layers[layer], x, y)),
      );
    },
  );
}

const deepOf = memoise((radius: number) => glowSprite(radius, '4,22,60', 0.85));

/** Its arms trail behind the turn, so that they show which way it goes. */
export function drawWhirlpool({ painter, view, clock }: Scene, pool: HazardOf<'whirlpool'>): void {
  const [at, { radius }] = [charted(...pool.at), pool];
  if (!holds(grown(view, radius), at)) return;
  painter.blit(deepOf(Math.round(radius * 0.75)), at.x, at.y);
  painter.vector((context) => {
    context.translate(at.x, at.y);
    context.scale(radius / 100, (Math.sign(pool.swirl || 1) * radius) / 100);
    context.rotate(clock * 0.018 * Math.abs(pool.swirl));
    for (let arm = 0; arm < 5; arm++) {
      fillPath(context, 'rgba(255,255,255,0.6)', 'M10 14 C34 6 44 -44 -8 -82 C52 -48 44 10 10 14');
      fillPath(
        context,
        'rgba(210,250,255,0.55)',
        'M66 12 l-7 -10 l5 1 Q66 -14 58 -30 Q71 -14 68 3 l5 0 Z',
      );
      context.rotate(TAU / 5);
    }
    oval(context, 'rgba(3,14,40,0.55)', [0, 0, EYE_SHARE * 62]);
    strokeWith(context, 'rgba(255,255,255,0.6)', 1.5);
  });
}
