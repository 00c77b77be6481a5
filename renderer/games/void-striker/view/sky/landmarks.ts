// One far-off wonder for each scene, painted round (0, 0).
import { wrap } from '#engine/maths';
import { between, seedRandom } from '#engine/random';
import { PI, TAU } from '#engine/trig';
import type { Painter } from '#stage/painter';
import { paintGlow } from '#stage/particles';
import { fade, oval } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { Landmark } from '../../rules/schema/looks';
import { FIELD } from '../../rules/world';
import type { Sight } from './sector-landmarks';
import { SECTOR_SIGHTS } from './sector-landmarks';

/** In the order of `SCENES`, each where it stands when a run begins. */
const SCENE_SIGHTS: readonly Sight[] = [
  { sprite: { width: 310, height: 256, paint: paintRingedPlanet }, x: 770, y: 190 },
  { sprite: { width: 390, height: 270, paint: paintGalaxy }, x: 260, y: 200 },
  { sprite: { width: 340, height: 340, paint: paintDyingStar }, x: 720, y: 185 },
];

export function sightOf(scene: number, landmark: Landmark = 'scene'): Sight {
  return landmark === 'scene' ? SCENE_SIGHTS[scene] : SECTOR_SIGHTS[landmark];
}

/** It drifts with the nebula, but leaves the field wholly before it comes round again. */
export function drawLandmark(
  painter: Painter,
  { sprite, x, y, opacity = 1 }: Sight,
  scrolled: number,
): void {
  const half = sprite.height / 2;
  const height = wrap(y + scrolled + half, FIELD.height + sprite.height) - half;
  painter.faded(opacity, () => painter.blit(sprite, x, height));
}

const PLANET_RADIUS = 74;

function paintRingedPlanet(context: Context): void {
  context.rotate(-0.38);
  paintGlow(context, PLANET_RADIUS * 1.7, '110,90,255', 0.4);
  paintRings(context, PI, TAU);
  paintGlobe(context);
  paintRings(context, 0, PI);
}

function paintRings(context: Context, from: number, to: number): void {
  const random = seedRandom(5);
  context.strokeStyle = fade(context, [-150, 0, 150, 0], ['#c9b4ff', '#35286e']);
  context.lineWidth = 1.1;
  for (let radius = 96; radius < 156; radius += 2) {
    context.globalAlpha = between(random, 0.08, 0.4) * (Math.abs(radius - 132) < 4 ? 0.1 : 1);
    context.beginPath();
    context.ellipse(0, 0, radius, radius * 0.24, 0, from, to);
    context.stroke();
  }
  context.globalAlpha = 1;
}

function paintGlobe(context: Context): void {
  const random = seedRandom(9);
  context.save();
  oval(context, '#43349a', [0, 0, PLANET_RADIUS]);
  context.clip();
  for (let y = -PLANET_RADIUS - 14; y < PLANET_RADIUS; y += 3) {
    context.strokeStyle = `hsl(${between(random, 225, 295)} 60% ${between(random, 28, 66)}% / .4)`;
    context.lineWidth = between(random, 2, 7);
    context.stroke(new Path2D(`M-80 ${y} Q0 ${y + 26} 80 ${y}`));
  }
  const night = context.createRadialGradient(-46, -42, 8, -28, -26, PLANET_RADIUS * 1.45);
  night.addColorStop(0, 'rgba(200,190,255,.25)');
  night.addColorStop(0.45, 'rgba(8,2,34,.45)');
  night.addColorStop(0.85, 'rgba(4,1,20,.96)');
  context.fillStyle = night;
  context.fillRect(-80, -80, 160, 160);
  context.restore();
}

function paintGalaxy(context: Context): void {
  const random = seedRandom(4);
  context.rotate(0.5);
  context.scale(1, 0.45);
  context.globalCompositeOperation = 'lighter';
  paintGlow(context, 210, '50,100,220', 0.4);
  for (let star = 0; star < 2200; star++) {
    const out = between(random, 0.03, 1);
    const stray = between(random, -1, 1) * between(random, 0, 1);
    const radians = (star % 2) * PI + out * 6.4 + stray * 0.9;
    const size = star % 9 === 0 ? 7 : between(random, 0.6, 1.7);
    const colour = out < 0.3 ? '#ffe2c0' : star % 13 === 0 ? '#ff9fd0' : '#8fc0ff';
    context.globalAlpha = (size > 2 ? 0.04 : 0.55) * (1.1 - out);
    oval(context, colour, [Math.cos(radians) * out * 185, Math.sin(radians) * out * 185, size]);
  }
  context.globalAlpha = 1;
  paintGlow(context, 62, '255,225,190', 0.75);
}

function paintDyingStar(context: Context): void {
  const random = seedRandom(2);
  context.globalCompositeOperation = 'lighter';
  // Dim enough for a red enemy to be seen against it.
  context.globalAlpha = 0.55;
  paintGlow(context, 170, '255,70,20', 0.4);
  const blaze = context.createRadialGradient(0, 0, 0, 0, 0, 150);
  blaze.addColorStop(0, 'rgba(255,190,110,.2)');
  blaze.addColorStop(1, 'rgba(255,60,20,0)');
  context.fillStyle = blaze;
  for (let ray = 0; ray < 70; ray++) {
    context.rotate(between(random, 0, TAU));
    context.fill(new Path2D(`M0 -3 L${between(random, 50, 160)} 0 L0 3Z`));
  }
  context.lineWidth = 2.5;
  for (let shell = 0; shell < 46; shell++) {
    const [radius, from] = [between(random, 104, 134), between(random, 0, TAU)];
    context.strokeStyle = `hsl(${between(random, 0, 36)} 100% 60% / .07)`;
    context.beginPath();
    context.ellipse(0, 0, radius, radius * 0.42, 0.3, from, from + between(random, 1, 3.5));
    context.stroke();
  }
  paintGlow(context, 44, '255,220,170', 0.85);
}
