import type { Box } from '../../../engine/geometry';
import type { Painter } from '../../../stage/painter';
import type { Sprite } from '../../../stage/sprite';
import { memoise } from '../../../stage/sprite';
import { isBoss } from '../rules/breeds';
import { multiplierOf } from '../rules/scoring';
import type { Cannon, World } from '../rules/world';
import { wash } from './brushes';
import * as colours from './colours';
import { POWER_NAMES } from './effects';
import { LETTER_PITCH, write } from './font';
import { cannonSprites, portraitOf, SAUCER_FRAMES } from './sprites';

const MAX_WIDTH = 96;
const PADDING = 4;
const LINE = 11;
const ICON_PITCH = 16;
const BOUNTY_LINE = 17;
const SCORE_DIGITS = 6;
const NAMES_WIDTH = 80;

type Bounty = [picture: Sprite, name: string, worth: string];

const plateSprite = memoise((width: number) =>
  memoise((height: number): Sprite => ({
    width,
    height,
    paint(context) {
      context.roundRect(0.5 - width / 2, 0.5 - height / 2, width - 1, height - 1, 3);
      context.fillStyle = wash(context, -height / 2, height / 2, ['#171238', '#070518']);
      context.fill();
      context.lineWidth = 0.6;
      context.strokeStyle = wash(context, -height / 2, height / 2, ['#a996ff', '#4a3a96']);
      context.stroke();
    },
  })),
);

/** One plate in a corner of the cabinet. It writes its lines from the top down. */
class Plate {
  readonly inner: Box;

  constructor(
    readonly painter: Painter,
    { x, y, width, height }: Box,
  ) {
    painter.blit(plateSprite(width)(height), x + width / 2, y + height / 2);
    this.inner = { x: x + PADDING, y: y + PADDING + 1, width: width - 2 * PADDING, height };
  }

  text(text: string, rgb: string, anchor = 0, size = 1): void {
    const { x, y, width } = this.inner;
    write(this.painter, text, { x: x + width * anchor, y }, { rgb, size, anchor });
  }

  /** Fills the rest of the line, after `letters` of text, with a row of lamps. */
  gauge(share: number, rgb: string, letters = 0): void {
    const { x, y, width } = this.inner;
    const indent = letters === 0 ? 0 : letters * LETTER_PITCH + 2;
    const lamps = Math.floor((width - indent + 1) / 3);
    this.painter.vector((context) => {
      for (let lamp = 0; lamp < lamps; lamp++) {
        context.fillStyle = `rgba(${rgb},${lamp < share * lamps ? 1 : 0.16})`;
        context.fillRect(x + width - (lamps - lamp) * 3 + 1, y + 1, 2, 5);
      }
    });
  }

  down(rows = LINE): void {
    this.inner.y += rows;
  }
}

/** `side` is the room on each side of the playfield, in the painter's units. */
export function drawHud(painter: Painter, world: World, side: number): void {
  const width = Math.min(MAX_WIDTH, Math.floor(side) - (side > 70 ? 20 : 4));
  const margin = side > 70 ? 7 : 2;
  const left = Math.max(2, Math.floor((side - width - margin) / 2));
  const columns = [left, Math.floor(painter.width) - left - width];
  const top = (column: number, height: number): Plate =>
    new Plate(painter, { x: columns[column], y: margin, width, height });
  const bottom = (column: number, height: number): Plate =>
    new Plate(painter, {
      x: columns[column],
      y: Math.floor(painter.height) - margin - height,
      width,
      height,
    });

  const size = width >= 92 ? 2 : 1;
  const height = 2 * LINE + 7 * size + 10;
  drawScore(top(0, height), world, size);
  drawWave(top(1, height), world, size);
  const hasHeat = world.tuning.gun.heatPerShot > 0;
  for (const cannon of world.cannons)
    drawPlayer(bottom(cannon.player, hasHeat ? 54 : 34), world, cannon, hasHeat);
  if (world.cannons.length === 1) drawBounties(bottom(1, 3 * BOUNTY_LINE + 8), world);
}

function drawScore(plate: Plate, world: World, size: number): void {
  const { score, chainTicks, chain, tuning, bonusScore } = world;
  plate.text('Score', colours.MIST);
  plate.down();
  plate.text(String(score).padStart(SCORE_DIGITS, '0'), colours.WHITE, 0, size);
  plate.down(7 * size + 4);
  if (tuning.scoring.maxMultiplier > 1) {
    plate.text(`×${multiplierOf(world)}`, colours.GOLD);
    plate.gauge(chain === 0 ? 0 : chainTicks / tuning.scoring.chainTicks, colours.GOLD, 2);
  } else {
    plate.text('1UP', bonusScore === null ? colours.MIST : colours.GREEN);
    plate.gauge(bonusScore === null ? 1 : score / bonusScore, colours.GREEN, 3);
  }
}

function drawWave(plate: Plate, { wave, invaders }: World, size: number): void {
  plate.text('Wave', colours.MIST);
  plate.down();
  plate.text(String(wave.number).padStart(2, '0'), colours.WHITE, 0, size);
  plate.down(7 * size + 4);
  plate.text(String(invaders.length), colours.PINK);
  plate.gauge(invaders.length / wave.size, colours.PINK, 2);
}

function drawPlayer(plate: Plate, world: World, cannon: Cannon, hasHeat: boolean): void {
  const { body } = colours.PLAYER_TINTS[cannon.player];
  const { inner, painter } = plate;
  const icon = cannonSprites(world.tuning.campaign.field)[cannon.player];
  const fitsIcons = !cannon.endless && cannon.lives * ICON_PITCH <= inner.width;
  plate.text(world.cannons.length > 1 ? `P${cannon.player + 1}` : 'Lives', body);
  plate.down(LINE + 2);
  for (let life = 0; life < (fitsIcons ? cannon.lives : 1); life++)
    painter.blit(icon, inner.x + 6.5 + life * ICON_PITCH, inner.y + 3);
  if (!fitsIcons) plate.text(`   ${cannon.endless ? '∞' : `×${cannon.lives}`}`, colours.WHITE);
  if (cannon.lives === 0) plate.text('Out', colours.RED);
  plate.down(LINE + 3);
  if (hasHeat) drawGun(plate, world, cannon);
}

function drawGun(plate: Plate, { tuning }: World, cannon: Cannon): void {
  const { weapon, weaponTicks, heat, isJammed } = cannon;
  if (weapon && !isJammed) {
    const [name, rgb] = [POWER_NAMES[weapon], colours.POWER_COLOURS[weapon]];
    plate.text(name, rgb);
    plate.gauge(weaponTicks / tuning.pickups.ticks, rgb, name.length);
  } else plate.text(isJammed ? 'Jammed' : 'Heat', isJammed ? colours.RED : colours.MIST);
  plate.down(LINE - 1);
  plate.gauge(heat, isJammed || heat > 0.75 ? colours.RED : colours.ORANGE);
}

/** The instruction card: what the richest invaders on the field are worth. */
function drawBounties(plate: Plate, { invaders, tuning }: World): void {
  const { inner, painter } = plate;
  const breeds = new Set(invaders.map(({ breed }) => breed).filter((breed) => !isBoss(breed)));
  const rows = [...breeds]
    .sort((a, b) => tuning.breeds[b].points - tuning.breeds[a].points)
    .map((breed): Bounty => [portraitOf(breed), breed, `${tuning.breeds[breed].points}`]);
  const { points } = tuning.saucer;
  rows.push([SAUCER_FRAMES[0], 'Saucer', points.length > 1 ? '?' : `${points[0]}`]);
  plate.down(4);
  for (const [sprite, name, worth] of rows.slice(0, 3)) {
    painter.blit(sprite, inner.x + 8, inner.y + 3.5);
    if (inner.width >= NAMES_WIDTH)
      write(painter, name, { x: inner.x + 21, y: inner.y }, { rgb: colours.MIST });
    plate.text(worth, colours.WHITE, 1);
    plate.down(BOUNTY_LINE);
  }
}
