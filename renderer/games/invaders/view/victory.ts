// The last scene of a won run: dawn at home, and fireworks over the outpost.
import type { Point } from '#engine/geometry';
import { TAU } from '#engine/trig';
import type { Painter } from '#stage/painter';
import { glow } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import type { World } from '../rules/world';
import { CYAN, GOLD, GREEN, PINK, WHITE } from './colours';
import { write } from './font';
import { hullSprite } from './giants';
import {
  paintCraters,
  paintOutpost,
  paintPlanet,
  paintRange,
  paintStars,
  paintWash,
} from './landscape';
import { ART_HEIGHT } from './side-art';
import { cannonSprite } from './sprites';

const HORIZON = 226;
const ROCKET_TICKS = 100;
const ROCKET_INKS = [GOLD, PINK, CYAN, GREEN, WHITE];
const SPARKS = 22;

/** `middle` is the middle of the part of the picture that the results leave free. */
export function paintHomecoming(
  context: Context,
  world: World,
  width: number,
  middle: number,
): void {
  const sky = { x: 0, y: 0, width, height: HORIZON + 1 };
  paintWash(context, sky, ['#060a30', '#10246c', '#2c58a8', '#7cb4d8', '#ffe0a8']);
  paintStars(context, { ...sky, height: 130 }, Math.round(width / 2), 0.8);
  const earth = { x: middle + 20, y: HORIZON - 24, radius: 62 };
  glow(context, '160,220,255', [earth.x, earth.y, 150, 0.6]);
  paintPlanet(context, earth, ['#bfe6ff', '#3c8ce8', '#48b890', '#2c68d0'], '30,60,140');
  paintRange(context, width, HORIZON, {
    rise: 34,
    seed: 4,
    lit: '#ffe6c0',
    shade: '#4c54a4',
    foot: '#8484c4',
  });
  // The last giant lies where it fell.
  const fallen = world.content.breeds.findLast(({ giant }) => giant)?.giant;
  context.filter = 'brightness(0.55) saturate(0.5)';
  if (fallen)
    stamp(context, hullSprite(fallen), [middle - 66, HORIZON + 2, 140 / fallen.span, 0.38]);
  context.filter = 'none';
  const plain = { x: 0, y: HORIZON, width, height: ART_HEIGHT - HORIZON };
  paintWash(context, plain, ['#7470b4', '#3c3880', '#16143c']);
  paintCraters(context, plain, Math.round(width / 10), 'rgba(255,230,200,0.22)');
  paintOutpost(context, { x: middle + 78, y: HORIZON + 20 }, 1.9, 1);
  for (const { player } of world.cannons) {
    const x = middle - 14 + (player - (world.cannons.length - 1) / 2) * 54;
    glow(context, GREEN, [x, 272, 40, 0.4]);
    stamp(context, cannonSprite(world, player), [x, 266, 3.4]);
  }
}

export function drawCheers(painter: Painter, world: World, { x, y }: Point, ticks: number): void {
  const { content, journey } = world;
  ROCKET_INKS.forEach((rgb, rocket) => drawRocket(painter, rgb, x, ticks + rocket * 41));
  write(painter, 'Victory!', { x, y }, { rgb: GOLD, size: 3, anchor: 0.5 });
  journey.zones.forEach((zone, place) => {
    const [grade, row] = [journey.grades.at(place), y + 28 + place * 10];
    write(painter, content.zones[zone].name, { x: x - 50, y: row }, { rgb: WHITE });
    const name = grade === undefined ? '' : (content.route?.grades[grade].name ?? '');
    write(painter, name, { x: x + 50, y: row }, { rgb: GOLD, anchor: 1 });
  });
}

function drawRocket(painter: Painter, rgb: string, middle: number, ticks: number): void {
  const [launch, age] = [
    Math.floor(ticks / ROCKET_TICKS) + rgb.length,
    (ticks % ROCKET_TICKS) / ROCKET_TICKS,
  ];
  const side = launch % 2 ? 1 : -1;
  const x = middle + side * middle * (0.72 + 0.14 * Math.sin(launch * 5.1 + Number.parseInt(rgb)));
  const y = painter.height * (0.3 + 0.18 * Math.sin(launch * 2.3 + Number.parseInt(rgb)));
  painter.vector((context) => {
    context.fillStyle = `rgba(${rgb},${1 - age * age})`;
    for (let spark = 0; spark < SPARKS; spark++) {
      for (const share of [1, 0.8, 0.5]) {
        const [turn, reach] = [(spark * TAU) / SPARKS + share, 24 * share * (1 - (1 - age) ** 3)];
        context.fillRect(
          x + Math.cos(turn) * reach,
          y + Math.sin(turn) * reach + 9 * age * age,
          share,
          share,
        );
      }
    }
  });
}
