import { PI } from '#engine/trig';
import { badgePainter, inRing } from '#stage/badges';
import { fade, glow, line, oval, ring, shape } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { ARCADE } from '../../content/modes';
import { byId } from '../../rules/schema/index';
import { bossSprite, partSprite } from '../art/bosses';
import { emblemSprite } from '../art/emblems';
import { shotSprite } from '../art/enemies';
import { hunterSprite } from '../art/hunters';
import { shardSprite, SHIELD_BUBBLE } from '../art/pickups';
import { rockSprite } from '../art/rocks';
import { bladeSprite, droneSprite } from '../art/weapons';
import { paintFoes, paintShip, STRIKER } from './parts';

const UP = -PI / 2;
const SIX = [0, 1, 2, 3, 4, 5];
// prettier-ignore
const STARS = [[-52, 28], [-30, -34], [0, 6], [22, -52], [56, -6], [30, 48]];

function emblem(context: Context, mod: string, [x, y, scale]: readonly number[]): void {
  stamp(context, emblemSprite(byId(ARCADE.mods, mod), scale), [x, y]);
}

// prettier-ignore
export const paintBadge = badgePainter('#070520', {
  hunter: ['200,40,90', (context) => {
    stamp(context, hunterSprite(ARCADE, 1), [0, 0, 0.8, -UP]);
    ring(context, '#ffffff', 3, [0, 0, 60]);
    inRing(context, [0, 1, 2, 3], 62, (_, radians) =>
      line(context, '#ffffff', 4, [Math.cos(radians) * -14, Math.sin(radians) * -14, Math.cos(radians) * 14, Math.sin(radians) * 14]));
  }],
  shards: ['200,140,30', (context) => {
    inRing(context, SIX, 56, (frame) => stamp(context, shardSprite(frame, 1), [0, 0, 2.6]));
    stamp(context, shardSprite(0, 1), [0, 0, 5.5]);
  }],
  specials: ['70,90,220', (context) =>
    inRing(context, ARCADE.ships, 46, (ship, radians) => paintShip(context, ship, [0, 0, 1.3, radians], 0))],
  sweep: ['30,150,170', (context) => {
    paintFoes(context, 'drifter', -UP, [[-44, -26, 1.2], [0, -46, 1.2], [44, -26, 1.2]]);
    line(context, '#6effc3', 5, [-90, 8, 90, 8]);
    paintShip(context, STRIKER, [0, 46, 1.35, UP], 0);
  }],
  rocks: ['190,100,50', (context) => {
    inRing(context, SIX, 62, (turn) => stamp(context, rockSprite(0, 10), [0, 0, 1.2, turn]));
    stamp(context, rockSprite(2, 30), [0, 0, 1.3, 1]);
    line(context, '#fff3c0', 4, [-8, -38, 6, -14, -8, 4, 10, 18, 2, 38]);
  }],
  ram: ['220,80,20', (context) => {
    paintFoes(context, 'mite', 2.4, [[58, -24, 1.6], [24, -62, 1.6], [62, 18, 1.6], [-16, -64, 1.6]]);
    ring(context, '#ffe0b0', 6, [-8, 8, 56, 0.27]);
    paintShip(context, byId(ARCADE.ships, 'inferno'), [-8, 8, 2, -0.78], 0);
  }],
  hazards: ['170,50,120', (context) => {
    shape(context, fade(context, [-80, -80, 0, 0], ['#ff783c00', '#ffd9a0']), [-90, -60, -60, -90, 14, -14, -14, 14]);
    glow(context, '255,200,120', [0, 0, 52, 1]);
    oval(context, '#fffbe8', [0, 0, 20]);
    paintFoes(context, 'chaser', 0.8, [[38, 38, 1.6]]);
  }],
  parts: ['120,70,200', (context) => {
    const boss = byId(ARCADE.bosses, 'gatekeeper');
    stamp(context, bossSprite(boss), [0, 0, 0.48, -UP]);
    inRing(context, [0, 1, 2, 3], 62, (_, radians) => stamp(context, partSprite(boss, boss.parts[0]), [0, 0, 0.9, radians]));
  }],
  machines: ['20,150,110', (context) => {
    inRing(context, SIX, 58, (place, radians) =>
      stamp(context, place % 2 ? bladeSprite(14, '#8cf0ff') : droneSprite('#6effc3'), [0, 0, place % 2 ? 1.3 : 2, radians]));
    paintShip(context, byId(ARCADE.ships, 'nova'), [0, 0, 1.3, UP], 0);
  }],
  evolution: ['170,140,40', (context) => {
    for (const side of [-1, 1]) line(context, '#ffe15a', 4, [side * 38, 38, 0, -20]);
    emblem(context, 'arc', [-38, 38, 1.6]);
    emblem(context, 'drones', [38, 38, 1.6]);
    emblem(context, 'thunderhead', [0, -26, 2.6]);
  }],
  untouched: ['40,110,220', (context) => {
    inRing(context, [...SIX, ...SIX], 72, () => stamp(context, shotSprite(4.5), [0, 0, 1.2]));
    paintShip(context, STRIKER, [0, 0, 1.5, UP], 0);
    stamp(context, SHIELD_BUBBLE, [0, 0, 2]);
  }],
  rush: ['200,50,50', (context) =>
    inRing(context, ['queen', 'grinder', 'phoenix'], 40, (id) => stamp(context, bossSprite(byId(ARCADE.bosses, id)), [0, 0, 0.42, -UP]))],
  void: ['110,40,200', (context) => {
    for (const radius of [78, 62, 50]) ring(context, `rgba(220,180,255,${30 / radius})`, 4, [14, -14, radius]);
    oval(context, '#000000', [14, -14, 40], { colour: '#ffe9ff', width: 3 });
    paintShip(context, byId(ARCADE.ships, 'shadow'), [-24, 24, 1.4, -0.78], 0);
  }],
  evolutions: ['60,170,70', (context) =>
    inRing(context, ['pinball', 'sunspear', 'firestorm', 'zero'], 46, (mod) => emblem(context, mod, [0, 0, 1.9]))],
  sectors: ['30,70,190', (context) => {
    line(context, '#bfe8ff', 2.5, STARS.flat());
    STARS.forEach(([x, y], place) => {
      glow(context, ['255,170,110', '120,220,255', '255,110,180'][place % 3], [x, y, 26, 1]);
      oval(context, '#ffffff', [x, y, 6]);
    });
  }],
});
