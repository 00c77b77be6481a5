import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { recordOf } from '../rules/lookups';
import { isStanding } from '../rules/pieces';
import type { Cannon, Piece, Shield, Shot, World } from '../rules/world';
import { GREEN, PLAYER_TINTS, rgbOf } from './colours';
import { drawGauges } from './gauges';
import { drawInvaders } from './invaders';
import type { Moment } from './moment';
import { blendedMiddle } from './moment';
import * as sprites from './sprites';

const BLINK_TICKS = 12;

function drawPiece({ painter, blend }: Moment, sprite: Sprite, piece: Piece): void {
  const { x, y } = blendedMiddle(piece, blend);
  painter.blit(sprite, x, y);
}

/** Drawing only reads. It walks the same lists that the tick moved, back to front. */
export function drawBodies(world: World, moment: Moment): void {
  drawShields(moment.painter, world.shields);
  drawInvaders(world, moment);
  if (world.saucer) drawPiece(moment, sprites.SAUCER_FRAMES[(world.tick >> 3) % 2], world.saucer);
  if (world.goldenSaucer)
    drawPiece(moment, sprites.GOLDEN_FRAMES[(world.tick >> 3) % 2], world.goldenSaucer);
  for (const pickup of world.pickups)
    drawPiece(moment, sprites.pickupSprite(recordOf(world.content.powers, pickup.power)), pickup);
  for (const shot of world.shots) drawPiece(moment, shotSprite(world, shot), shot);
  for (const cannon of world.cannons) {
    if (isStanding(cannon)) drawCannon(world, cannon, moment);
    else drawWreck(moment.painter, cannon);
  }
}

/** A hot shot is drawn fatter than it is. */
function shotSprite({ content }: World, { weapon, player, width, height, isHot }: Shot): Sprite {
  const rgb =
    weapon === null ? PLAYER_TINTS[player].body : rgbOf(recordOf(content.powers, weapon).colour);
  return sprites.shotSprite(rgb)(width + (isHot ? 2 : 0))(height + (isHot ? 5 : 0));
}

function drawWreck(painter: Painter, { x, y, width, height }: Cannon): void {
  painter.blit(sprites.WRECK_SPRITE, x + width / 2, y + height - 2.5);
}

function drawCannon(world: World, cannon: Cannon, moment: Moment): void {
  const { painter } = moment;
  const { x, y } = blendedMiddle(cannon, moment.blend);
  const { cannonArt } = world.field;
  const isFaint =
    cannon.graceTicks > 0 && (moment.isCalm || cannon.graceTicks % (2 * BLINK_TICKS) < BLINK_TICKS);
  const sprite = cannon.isJammed
    ? sprites.jammedSprite(cannonArt)
    : sprites.cannonSprite(world, cannon.player);
  painter.faded(isFaint ? 0.45 : 1, () => painter.blit(sprite, x, y));
  painter.glowing(() =>
    painter.faded(cannon.heat ** 2, () => painter.blit(sprites.HOT_MUZZLE, x, cannon.y + 1)),
  );
  if (cannon.hasBarrier) painter.blit(sprites.BARRIER_SPRITE, x, y);
  drawGauges(painter, world, cannon, x);
}

/** Every pixel of a shield is state, so it is drawn afresh, a run of pixels at a time. */
function drawShields(painter: Painter, shields: readonly Shield[]): void {
  painter.vector((context) => {
    for (const { x, y, width, rows } of shields) {
      rows.forEach((bits, row) => {
        const fillRuns = (solid: number, ink: string): void => {
          context.fillStyle = ink;
          for (let from = 0; from < width; from++) {
            let to = from;
            while (solid & (1 << to)) to++;
            if (to > from) context.fillRect(Math.round(x) + from, y + row, to - from, 1);
            from = to;
          }
        };
        fillRuns(bits, `rgba(${GREEN},${(row % 2 ? 0.8 : 0.92) - row * 0.018})`);
        fillRuns(row === 0 ? bits : bits & ~rows[row - 1], '#dcffe4');
      });
    }
  });
}
