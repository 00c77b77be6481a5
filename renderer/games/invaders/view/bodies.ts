import { drawBar } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { isStanding } from '../rules/pieces';
import type { Cannon, Piece, Shield, Shot, World } from '../rules/world';
import { GREEN, PLAYER_TINTS, POWER_COLOURS } from './colours';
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
  for (const pickup of world.pickups) drawPiece(moment, sprites.pickupSprite(pickup.power), pickup);
  for (const shot of world.shots) drawPiece(moment, shotSprite(world, shot), shot);
  for (const cannon of world.cannons) {
    if (isStanding(cannon)) drawCannon(world, cannon, moment);
    else drawWreck(moment.painter, cannon);
  }
}

/** Bombs come last of all, so that no explosion hides one. */
export function drawBombs(world: World, moment: Moment): void {
  for (const bomb of world.bombs)
    drawPiece(moment, sprites.bombFrames(bomb.kind)[(world.tick >> 2) % 2], bomb);
}

function shotSprite({ cannons }: World, shot: Shot): Sprite {
  const { weapon } = cannons[shot.player];
  const rgb = weapon ? POWER_COLOURS[weapon] : PLAYER_TINTS[shot.player].body;
  return sprites.shotSprite(rgb)(shot.width)(shot.height);
}

function drawWreck(painter: Painter, { x, y, width, height }: Cannon): void {
  painter.blit(sprites.WRECK_SPRITE, x + width / 2, y + height - 2.5);
}

function drawCannon(world: World, cannon: Cannon, moment: Moment): void {
  const { painter } = moment;
  const { x, y } = blendedMiddle(cannon, moment.blend);
  const { field } = world.content.campaign;
  const isFaint =
    cannon.graceTicks > 0 && (moment.isCalm || cannon.graceTicks % (2 * BLINK_TICKS) < BLINK_TICKS);
  const sprite = cannon.isJammed
    ? sprites.jammedSprite(field)
    : sprites.cannonSprites(field)[cannon.player];
  painter.faded(isFaint ? 0.45 : 1, () => painter.blit(sprite, x, y));
  painter.glowing(() =>
    painter.faded(cannon.heat ** 2, () => painter.blit(sprites.HOT_MUZZLE, x, cannon.y + 1)),
  );
  if (cannon.hasBarrier) painter.blit(sprites.BARRIER_SPRITE, x, y);
  if (cannon.heat > 0) drawHeat(painter, cannon, x, world.field.ground + 8);
}

/** A gauge under the cannon, because that is where the player is looking. */
function drawHeat(painter: Painter, { heat, isJammed }: Cannon, x: number, y: number): void {
  const colour = `hsl(${isJammed ? 0 : 130 * (1 - heat)} 100% 62%)`;
  drawBar(painter, { x: x - 9, y, width: 18, height: 2 }, heat, colour, 'rgba(255,255,255,0.22)');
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
            if (to > from) context.fillRect(x + from, y + row, to - from, 1);
            from = to;
          }
        };
        fillRuns(bits, `rgba(${GREEN},${(row % 2 ? 0.8 : 0.92) - row * 0.018})`);
        fillRuns(row === 0 ? bits : bits & ~rows[row - 1], '#dcffe4');
      });
    }
  });
}
