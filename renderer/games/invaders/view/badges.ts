import { badgePainter, inRing } from '#stage/badges';
import { fade, line, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { PATROL } from '../content/patrol';
import { recordOf } from '../rules/lookups';
import { CYAN, GOLD, GREEN, WHITE } from './colours';
import { glyphOf } from './font';
import { hullSprite } from './giants';
import { phosphor, tint } from './pixels';
import * as sprites from './sprites';

type Pose = readonly number[];

function invader(context: Context, id: string, pose: Pose): void {
  const breed = recordOf(PATROL.breeds, id);
  if (breed.giant) stamp(context, hullSprite(breed.giant), pose);
  stamp(context, sprites.portraitOf(breed), pose);
}

function cannon(context: Context, pose: Pose): void {
  stamp(context, sprites.cannonSprites('tank')[0], pose);
}

function letters(context: Context, text: string, rgb: string, [x, y, scale]: Pose): void {
  Array.from(text).forEach((letter, place) => {
    const along = (place - (text.length - 1) / 2) * 6 * scale;
    stamp(context, phosphor(glyphOf(letter) ?? [], tint(rgb)), [x + along, y, scale]);
  });
}

// prettier-ignore
export const paintBadge = badgePainter('#0a0618', {
  set: ['30,90,190', (context) =>
    [[-30, -30], [30, -30], [-30, 30], [30, 30]].forEach(([x, y]) => invader(context, 'jelly', [x, y, 3.3]))],
  vent: ['200,70,20', (context) => {
    slab(context, fade(context, [-30, 0, 30, 0], ['#ff5a2800', '#ffb860', '#ffffff', '#ffb860', '#ff5a2800']), [-30, -90, 60, 116]);
    invader(context, 'moth', [0, -40, 3]);
    cannon(context, [0, 44, 4.6]);
  }],
  lines: ['90,60,190', (context) => {
    for (const along of [-50, 0, 50]) invader(context, 'spark', [along, 0, 2.8]);
    for (const along of [-50, 50]) invader(context, 'imp', [0, along, 2.8]);
  }],
  families: ['50,50,130', (context) =>
    inRing(context, ['jelly', 'moth', 'imp', 'spark'], 48, (id) => invader(context, id, [0, 0, 3.2]))],
  herald: ['170,120,20', (context) => invader(context, 'herald', [0, 0, 7])],
  dynamo: ['20,130,140', (context) => {
    for (const side of [-1, 1]) line(context, `rgb(${GOLD})`, 7, [side * 90, side * -50, side * 62, side * -14, side * 48, side * -30]);
    invader(context, 'dynamo', [0, 0, 4.6]);
  }],
  classic: ['20,120,60', (context) => {
    stamp(context, phosphor(sprites.pixelsOf('flapper')[0], tint(WHITE)), [0, -24, 7.5]);
    letters(context, '1978', GREEN, [0, 38, 4.4]);
  }],
  heat: ['210,40,40', (context) => {
    for (const [x, y, scale] of [[-42, 10, 5], [42, 10, 5], [0, -26, 8]]) stamp(context, sprites.FLAME_FRAMES[0], [x, y, scale]);
    cannon(context, [0, 36, 5]);
  }],
  fever: ['190,110,20', (context) => stamp(context, sprites.SMALL_GOLDEN_FRAMES[0], [0, 0, 8.5])],
  mirror: ['40,140,190', (context) => {
    line(context, '#d8fbff', 9, [-44, -54, 44, -54]);
    line(context, `rgb(${CYAN})`, 4, [-40, 26, 0, -48, 30, 6]);
    cannon(context, [-40, 38, 3]);
    invader(context, 'gazer', [38, 28, 3.4]);
  }],
  clean: ['20,140,110', (context) => {
    cannon(context, [0, 0, 5.6]);
    stamp(context, sprites.BARRIER_SPRITE, [0, 0, 5.4]);
  }],
  saucer: ['150,30,90', (context) => {
    stamp(context, sprites.SAUCER_FRAMES[0], [0, -26, 6.5]);
    letters(context, '300', WHITE, [0, 32, 5.5]);
  }],
  coins: ['110,50,170', (context) => {
    inRing(context, [0, 1, 2, 3, 4, 5], 54, () => invader(context, 'coin', [0, 0, 3]));
    invader(context, 'coin', [0, 0, 4]);
  }],
  grade: ['180,50,150', (context) => letters(context, 'S', GOLD, [0, 0, 15])],
  giants: ['120,30,60', (context) => {
    invader(context, 'kraken', [0, -14, 1.5]);
    cannon(context, [0, 62, 2.6]);
  }],
});
