import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { TAU } from '#engine/trig';
import type { Painter } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import { strokePath } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { warningTicksOf } from '../rules/hunter';
import {
  BEAM_HALF_WIDTH,
  beamRadians,
  beamTip,
  formOf,
  ringShotsOf,
} from '../rules/hunter-attacks';
import type { Attack } from '../rules/schema/bosses';
import { FIELD_SPAN } from '../rules/space';
import type { Hunter, World } from '../rules/world';
import { DANGER } from './art/colours';
import { HUNTER_DESIGNS, hunterPalette, hunterSprite } from './art/hunters';

const coreGlow = memoise((tier: number): Sprite => glowSprite(50, hunterPalette(tier).neon));

/** A boss is too big to keep a copy for each heading, so it is turned as it is drawn. */
export function drawTurned(painter: Painter, sprite: Sprite, at: Point, radians: number): void {
  const image = painter.imageOf(sprite);
  painter.vector((context) => {
    context.translate(at.x, at.y);
    context.rotate(radians);
    context.drawImage(image, -sprite.width / 2, -sprite.height / 2, sprite.width, sprite.height);
  });
}

/** `facing` is where it looks, and `heat` runs from 0 to 1 with the damage that it is taking. */
export function drawHunter(
  painter: Painter,
  world: World,
  blend: number,
  facing: number,
  heat: number,
): void {
  const { hunter } = world;
  if (hunter === null) return;
  const at = { x: blendX(hunter, blend), y: blendY(hunter, blend) };
  const isWheel = HUNTER_DESIGNS[formOf(world.content, hunter.tier).art].spokes !== undefined;
  drawTurned(
    painter,
    hunterSprite(world.content, hunter.tier),
    at,
    isWheel ? (world.tick + blend) * 0.015 : facing,
  );
  const power = 0.45 + heat * 0.55 + warningShare(world, hunter);
  painter.glowing(() =>
    painter.faded(power, () => painter.blit(coreGlow(hunter.tier), at.x, at.y)),
  );
}

function warningShare(world: World, hunter: Hunter): number {
  return hunter.phase === 'warning' ? hunter.phaseTicks / warningTicksOf(world) : 0;
}

type Signal = (context: Context, world: World, hunter: Hunter, share: number) => void;

/** Each is drawn along the hunter's aim, and shows just where the attack will fall. */
const SIGNALS: Record<Attack, Signal> = {
  charge(context, { content }, { radius }, share) {
    const { chargeLength } = content.hunters;
    context.beginPath();
    context.roundRect(0, -radius, chargeLength + radius, radius * 2, [0, radius, radius, 0]);
    context.fill();
    context.stroke();
    context.lineWidth = 5;
    context.beginPath();
    for (let x = 90; x < 90 + share * (chargeLength - 70); x += 48) {
      context.moveTo(x, -22);
      context.lineTo(x + 20, 0);
      context.lineTo(x, 22);
    }
    context.stroke();
  },
  rings(context, world, hunter, share) {
    context.beginPath();
    context.arc(0, 0, 170 - share * 100, 0, TAU);
    context.stroke();
    const shots = ringShotsOf(world, hunter);
    for (let shot = 0; shot < shots; shot++) {
      context.stroke(new Path2D(`M70 0 H${90 + share * 90} m-7 -5 l7 5 l-7 5`));
      context.rotate(TAU / shots);
    }
  },
  beam(context, world, hunter, share) {
    const [from, to] = [0, 1].map((end) => beamRadians(world, hunter, end) - hunter.aimRadians);
    context.beginPath();
    context.moveTo(0, 0);
    context.arc(0, 0, FIELD_SPAN, from, to, to < from);
    context.closePath();
    context.fill();
    context.stroke();
    context.rotate(from);
    context.fillStyle = `rgba(255,220,230,${share})`;
    context.fillRect(0, -share * 1.5, FIELD_SPAN, share * 3);
  },
};

export function drawHunterSignal(painter: Painter, world: World): void {
  const { hunter } = world;
  if (hunter?.phase !== 'warning') return;
  const share = warningShare(world, hunter);
  painter.vector((context) => {
    context.translate(hunter.x, hunter.y);
    context.rotate(hunter.aimRadians);
    context.fillStyle = `rgba(${DANGER},${0.08 + share * 0.12})`;
    context.strokeStyle = `rgba(${DANGER},${0.5 + share * 0.5})`;
    context.lineWidth = 1.6;
    SIGNALS[hunter.attack](context, world, hunter, share);
  });
}

export function drawBeam(painter: Painter, world: World): void {
  const { hunter } = world;
  const tip = hunter && beamTip(world, hunter);
  if (!hunter || !tip) return;
  const { neon } = hunterPalette(hunter.tier);
  const coats = [
    [4.4, `rgba(${neon},.22)`],
    [2.3, `rgba(${neon},.85)`],
    [1.2 + Math.sin(world.tick * 0.9) * 0.15, '#fff'],
  ] as const;
  painter.vector((context) => {
    const path = new Path2D(`M${hunter.x} ${hunter.y} L${tip.x} ${tip.y}`);
    for (const [widths, colour] of coats)
      strokePath(context, colour, BEAM_HALF_WIDTH * widths, path);
  });
}
