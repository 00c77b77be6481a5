import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { TAU } from '#engine/trig';
import type { Painter } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import { strokePath } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { warningTicksOf } from '../rules/boss';
import {
  BEAM_HALF_WIDTH,
  BEAM_LENGTH,
  beamRadians,
  beamTip,
  CHARGE_LENGTH,
  ringShotsOf,
  signatureOf,
} from '../rules/boss-attacks';
import type { Attack, Boss, World } from '../rules/world';
import { bossPalette, bossSprite } from './art/bosses';

const coreGlow = memoise((tier: number): Sprite => glowSprite(50, bossPalette(tier).neon));
const DANGER = '255,70,100';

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
export function drawBoss(
  painter: Painter,
  world: World,
  blend: number,
  { facing, heat } = { facing: world.boss?.aimRadians ?? 0, heat: 0 },
): void {
  const { boss } = world;
  if (boss === null) return;
  const at = { x: blendX(boss, blend), y: blendY(boss, blend) };
  const isWheel = signatureOf(boss.tier) === 'rings';
  drawTurned(painter, bossSprite(boss.tier), at, isWheel ? (world.tick + blend) * 0.015 : facing);
  const power = 0.45 + heat * 0.55 + warningShare(world, boss);
  painter.glowing(() => painter.faded(power, () => painter.blit(coreGlow(boss.tier), at.x, at.y)));
}

function warningShare(world: World, boss: Boss): number {
  return boss.phase === 'warning' ? boss.phaseTicks / warningTicksOf(world) : 0;
}

type Signal = (context: Context, world: World, boss: Boss, share: number) => void;

/** Each is drawn along the boss's aim, and shows just where the attack will fall. */
const SIGNALS: Record<Attack, Signal> = {
  charge(context, _world, { radius }, share) {
    context.beginPath();
    context.roundRect(0, -radius, CHARGE_LENGTH + radius, radius * 2, [0, radius, radius, 0]);
    context.fill();
    context.stroke();
    context.lineWidth = 5;
    context.beginPath();
    for (let x = 90; x < 90 + share * (CHARGE_LENGTH - 70); x += 48) {
      context.moveTo(x, -22);
      context.lineTo(x + 20, 0);
      context.lineTo(x, 22);
    }
    context.stroke();
  },
  rings(context, world, boss, share) {
    context.beginPath();
    context.arc(0, 0, 170 - share * 100, 0, TAU);
    context.stroke();
    const shots = ringShotsOf(world, boss);
    for (let shot = 0; shot < shots; shot++) {
      context.stroke(new Path2D(`M70 0 H${90 + share * 90} m-7 -5 l7 5 l-7 5`));
      context.rotate(TAU / shots);
    }
  },
  beam(context, world, boss, share) {
    const [from, to] = [0, 1].map((end) => beamRadians(world, boss, end) - boss.aimRadians);
    context.beginPath();
    context.moveTo(0, 0);
    context.arc(0, 0, BEAM_LENGTH, from, to, to < from);
    context.closePath();
    context.fill();
    context.stroke();
    context.rotate(from);
    context.fillStyle = `rgba(255,220,230,${share})`;
    context.fillRect(0, -share * 1.5, BEAM_LENGTH, share * 3);
  },
};

export function drawBossSignal(painter: Painter, world: World): void {
  const { boss } = world;
  if (boss?.phase !== 'warning') return;
  const share = warningShare(world, boss);
  painter.vector((context) => {
    context.translate(boss.x, boss.y);
    context.rotate(boss.aimRadians);
    context.fillStyle = `rgba(${DANGER},${0.08 + share * 0.12})`;
    context.strokeStyle = `rgba(${DANGER},${0.5 + share * 0.5})`;
    context.lineWidth = 1.6;
    SIGNALS[boss.attack](context, world, boss, share);
  });
}

export function drawBeam(painter: Painter, world: World): void {
  const { boss } = world;
  const tip = boss && beamTip(world, boss);
  if (!boss || !tip) return;
  const { neon } = bossPalette(boss.tier);
  const coats = [
    [4.4, `rgba(${neon},.22)`],
    [2.3, `rgba(${neon},.85)`],
    [1.2 + Math.sin(world.tick * 0.9) * 0.15, '#fff'],
  ] as const;
  painter.vector((context) => {
    const path = new Path2D(`M${boss.x} ${boss.y} L${tip.x} ${tip.y}`);
    for (const [widths, colour] of coats)
      strokePath(context, colour, BEAM_HALF_WIDTH * widths, path);
  });
}
