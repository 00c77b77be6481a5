import type { Size } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import type { Paint } from '#stage/shapes';
import { fade, strokeWith } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { Breed, Content, Field } from '../rules/content';
import { recordOf, zoneOf } from '../rules/lookups';
import type { SkyName } from '../rules/schema/looks';
import type { World } from '../rules/world';
import { drawBackdrop } from './backdrop';
import { CYAN, GREEN, PINK } from './colours';
import { paintWash } from './landscape';
import { layOut } from './layout';
import { paintBands, paintGroundLine } from './moonscape';
import { ART_HEIGHT, paintSideArt } from './side-art';
import { SKY_PAINTERS } from './skies/index';

const STRIPES = ['#ffd75e', '#ff9638', '#f0467e', '#8a3cc8'];

/** What the picture behind the game is made from. */
export interface Setting {
  field: Field;
  sky: SkyName;
  /** The three invaders in the side art. */
  cast: Breed[];
}

/** The side art shows the run's first formation, from its top row down. */
function castOf({ campaign, zones, formations, breeds }: Content): Breed[] {
  const [first] = recordOf(zones, campaign.firstZone).waves[0].formations;
  const letters = [...new Set(recordOf(formations, first).rows.join(''))];
  const cast = letters.flatMap((letter) => breeds.find((breed) => breed.letter === letter) ?? []);
  if (cast[0].look.isBanded) cast.reverse();
  return [0, 1, 2].map((place) => cast[place % cast.length]);
}

export function settingOf(world: World): Setting {
  return { field: world.field, sky: zoneOf(world).sky, cast: castOf(world.content) };
}

/** All that never moves, as one copy: the sky, and in the cabinet its bezel and side art too. */
export function drawSetting(painter: Painter, setting: Setting, highContrast: boolean): void {
  const { field, sky, cast } = setting;
  const look = [
    field.width,
    field.height,
    field.ground,
    sky,
    highContrast,
    JSON.stringify(cast.map((breed) => breed.look)),
  ].join();
  const paint = field.isOpen ? paintOpenSky : paintCabinet;
  drawBackdrop(painter, field.isOpen ? 'sky' : 'cabinet', look, (context) =>
    paint(context, painter.pixels, setting, highContrast),
  );
}

/** In a window of another shape the painting goes on past the field's edges, but darker. */
function paintOpenSky(
  context: Context,
  pixels: Size,
  { field, sky }: Setting,
  isQuiet: boolean,
): void {
  const { x, y, scale } = layOut(pixels, field);
  const all = { width: pixels.width / scale, height: pixels.height / scale };
  const ground = y / scale + field.ground;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  SKY_PAINTERS[sky](context, all, ground);
  if (isQuiet) tintArea(context, all, 'rgba(0,0,0,0.88)');
  context.fillStyle = 'rgba(3,2,14,0.72)';
  context.fillRect(0, ground, all.width, all.height);
  context.fillRect(0, 0, all.width, y / scale + field.ceiling);
  for (const left of [0, all.width - x / scale]) context.fillRect(left, 0, x / scale, all.height);
  context.translate(x / scale, y / scale);
  paintGroundLine(context, field.width, field.ground, GREEN);
}

function paintCabinet(
  context: Context,
  pixels: Size,
  { field, sky, cast }: Setting,
  isQuiet: boolean,
): void {
  const { x, y, scale } = layOut(pixels, field);
  const zoom = pixels.height / ART_HEIGHT;
  const art = { width: pixels.width / zoom, height: ART_HEIGHT };
  context.setTransform(zoom, 0, 0, zoom, 0, 0);
  paintSideArt(context, art, x / zoom, cast);
  paintStripes(context, art);
  // The screen must be the brightest thing on the cabinet.
  tintArea(context, art, isQuiet ? 'rgba(0,0,0,0.75)' : 'rgba(34,6,92,0.27)');

  context.setTransform(scale, 0, 0, scale, x, y);
  paintBezel(context, field);
  context.beginPath();
  context.rect(0, 0, field.width, field.height);
  context.clip();
  SKY_PAINTERS[sky](context, field, field.ground);
  paintBands(context, field);
  paintGlass(context, field, scale);
  if (isQuiet) tintArea(context, field, 'rgba(0,0,0,0.88)');
  paintGroundLine(context, field.width, field.ground, GREEN);
}

function tintArea(context: Context, { width, height }: Size, ink: string): void {
  context.fillStyle = ink;
  context.fillRect(0, 0, width, height);
}

function paintStripes(context: Context, { width, height }: Size): void {
  STRIPES.forEach((ink, index) => {
    context.fillStyle = ink;
    context.fillRect(0, height * 0.87 + index * 3.4, width, 2.4);
  });
}

/** A moulded frame with a neon tube set into it. Wide, faint strokes stand in for a slow blur. */
function paintBezel(context: Context, { width, height }: Size): void {
  const outline = (out: number, weight: number, ink: Paint): void => {
    context.beginPath();
    context.roundRect(-out, -out, width + 2 * out, height + 2 * out, out + 1);
    strokeWith(context, ink, weight);
  };
  const neon = (opacity: number): CanvasGradient =>
    fade(
      context,
      [0, 0, 0, height],
      [PINK, CYAN, GREEN].map((rgb) => `rgba(${rgb},${opacity})`),
    );
  for (const weight of [14, 9, 4]) outline(8, weight, 'rgba(4,2,16,0.2)');
  outline(4, 9, fade(context, [0, 0, 0, height], ['#2b2550', '#120e2a', '#1e1940']));
  outline(8.2, 0.6, 'rgba(190,180,255,0.4)');
  outline(0.5, 1.4, '#020108');
  for (const [weight, opacity] of [
    [4.6, 0.1],
    [2.6, 0.22],
    [1.1, 1],
  ])
    outline(4, weight, neon(opacity));
  outline(4, 0.35, 'rgba(255,255,255,0.85)');
}

function paintGlass(context: Context, { width, height }: Size, scale: number): void {
  context.fillStyle = 'rgba(0,0,0,0.16)';
  if (scale >= 3)
    for (let row = 1; row <= height; row++) context.fillRect(0, row - 1 / scale, width, 1 / scale);
  const sheen = { x: 0, y: 0, width, height: height * 0.16 };
  paintWash(context, sheen, ['rgba(170,190,255,0.06)', 'rgba(170,190,255,0)']);
}
