import type { Point } from '#engine/geometry';
import { TAU, wrapAngle } from '#engine/trig';
import type { Painter } from '#stage/painter';
import { fillWith } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { Arena } from '../rules/arena';
import { isSolid, perArena, TILE } from '../rules/arena';
import type { Beam } from '../rules/torch';
import { clearShare } from '../rules/walls';

/** Light soaks this far into a wall, so that the wall's face shows. */
const SOAK = 9;
const TORCHLIGHT = '255,250,200';
const HAZE = '44,34,10';
const GLARE = '112,92,40';
const WIDEST_GAP_RADIANS = 0.16;
const HAIR_RADIANS = 0.0005;

/** The points where a wall turns. Only there can a shadow begin. */
const cornersOf = perArena((arena): Point[] => {
  const corners: Point[] = [];
  for (let row = 0; row <= arena.rows; row++) {
    for (let column = 0; column <= arena.columns; column++) {
      const around = [0, 1].flatMap((up) =>
        [0, 1].map((left) => isSolid(arena, column - left, row - up)),
      );
      if (around.filter(Boolean).length % 2 === 1)
        corners.push({ x: column * TILE, y: row * TILE });
    }
  }
  return corners;
});

export function evenFan({ halfRadians }: Beam, rays: number): number[] {
  return Array.from({ length: rays }, (_, ray) => halfRadians * ((2 * ray) / (rays - 1) - 1));
}

/** One ray just to each side of every corner in the beam: one is stopped, and the other gets by. */
export function cornerRays(arena: Arena, beam: Beam): number[] {
  return cornersOf(arena)
    .filter(({ x, y }) => Math.hypot(x - beam.x, y - beam.y) < beam.range)
    .map(({ x, y }) => wrapAngle(Math.atan2(y - beam.y, x - beam.x) - beam.radians))
    .filter((turn) => Math.abs(turn) < beam.halfRadians)
    .flatMap((turn) => [turn - HAIR_RADIANS, turn + HAIR_RADIANS]);
}

/** Where each ray ends. Joined up in order, those ends are the outline of the light. */
export function castRays(arena: Arena, beam: Beam, turns: number[]): Point[] {
  return turns
    .sort((a, b) => a - b)
    .map((turn) => {
      const [dx, dy] = [Math.cos(beam.radians + turn), Math.sin(beam.radians + turn)];
      const length = beam.range * clearShare(arena, beam, dx * beam.range, dy * beam.range) + SOAK;
      return { x: beam.x + dx * length, y: beam.y + dy * length };
    });
}

export function outlineOf(arena: Arena, beam: Beam): Point[] {
  const fan = evenFan(beam, Math.ceil((2 * beam.halfRadians) / WIDEST_GAP_RADIANS) + 1);
  return castRays(arena, beam, [...fan, ...cornerRays(arena, beam)]);
}

export function allRound({ x, y }: Point, range: number): Beam {
  return { x, y, range, radians: 0, halfRadians: TAU / 2 };
}

function traceLight(context: Context, beam: Beam, outline: Point[]): void {
  context.beginPath();
  if (beam.halfRadians < TAU / 2) context.moveTo(beam.x, beam.y);
  for (const { x, y } of outline) context.lineTo(x, y);
}

/** A ball of light of radius 1. Gradients belong to no canvas, so one serves for every frame. */
const ballOf = memoise((rgb: string): CanvasGradient => {
  const context = new OffscreenCanvas(1, 1).getContext('2d') as Context;
  const ball = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  [1, 0.9, 0.62, 0.25, 0].forEach((opacity, stop) =>
    ball.addColorStop(stop / 4, `rgba(${rgb},${opacity})`),
  );
  return ball;
});

/** Fills an outline with light: a ball for a lamp, and a ball stretched ahead for a torch. */
export function fillLight(context: Context, beam: Beam, outline: Point[], rgb: string): void {
  traceLight(context, beam, outline);
  context.save();
  context.translate(beam.x, beam.y);
  context.rotate(beam.radians);
  if (beam.halfRadians < TAU / 2) {
    context.translate(beam.range * 0.3, 0);
    context.scale(beam.range * 0.7, beam.range * beam.halfRadians * 0.72);
  } else context.scale(beam.range, beam.range);
  fillWith(context, ballOf(rgb));
  context.restore();
}

/**
 * Soft light lifts dark colours a lot and bright ones a little. So the night's ground gets its own
 * colours back, nothing ever whites out, and no layer of darkness is drawn over the whole screen.
 */
export function paintShine(context: Context, beam: Beam, outline: Point[], strength = 1): void {
  context.globalAlpha = strength;
  context.globalCompositeOperation = 'screen';
  fillLight(context, beam, outline, HAZE);
  context.globalCompositeOperation = 'soft-light';
  fillLight(context, beam, outline, TORCHLIGHT);
}

export function shine(painter: Painter, beam: Beam, outline: Point[], strength = 1): void {
  painter.vector((context) => paintShine(context, beam, outline, strength));
}

/** Much cheaper than `shine`, and flatter: for small or brief lights, and for torches among a throng or in pairs. */
export function glare(painter: Painter, beam: Beam, outline: Point[], strength: number): void {
  painter.vector((context) => {
    context.globalAlpha = strength;
    context.globalCompositeOperation = 'screen';
    fillLight(context, beam, outline, GLARE);
  });
}
