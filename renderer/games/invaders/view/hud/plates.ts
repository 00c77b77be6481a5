// The HUD of the cabinet: a plate in each corner of its side art.
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Painter } from '#stage/painter';
import { extraOf, formationOf, recordOf } from '../../rules/lookups';
import { multiplierOf } from '../../rules/scoring';
import type { Cannon, World } from '../../rules/world';
import * as colours from '../colours';
import { write } from '../font';
import { cannonSprite, familySign, portraitOf, powerSign } from '../sprites';
import { drawLamps } from './lamps';
import { LINE, Plate } from './plate';

const MAX_WIDTH = 96;
const ICON_PITCH = 16;
const BOUNTY_LINE = 17;
const SCORE_DIGITS = 6;
const NAMES_WIDTH = 80;
const BOUNTIES = 3;
const RECIPES = 4;

/** `side` is the room on each side of the playfield, in the painter's units. */
export function drawPlates(painter: Painter, world: World, side: number): void {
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
  const hasSets = world.content.sets !== undefined;
  drawScore(top(0, height + (hasSets ? LINE + 1 : 0)), world, size);
  drawWave(top(1, height), world, size);
  const hasHeat = world.content.gun.heatPerShot > 0;
  for (const cannon of world.cannons)
    drawPlayer(bottom(cannon.player, hasHeat ? 54 : 34), world, cannon, hasHeat);
  if (world.cannons.length > 1) return;
  if (extraOf(world, 'sets')) drawRecipes(bottom(1, RECIPES * (LINE + 1) + 6), world);
  else drawBounties(bottom(1, BOUNTIES * BOUNTY_LINE + 8), world);
}

function drawScore(plate: Plate, world: World, size: number): void {
  const { score, chainTicks, chain, content, bonusScore } = world;
  plate.text('Score', colours.MIST);
  plate.down();
  plate.text(String(score).padStart(SCORE_DIGITS, '0'), colours.WHITE, 0, size);
  plate.down(7 * size + 4);
  if (content.scoring.maxMultiplier > 1) {
    const share = chain === 0 ? 0 : chainTicks / content.scoring.chainTicks;
    const times = `×${multiplierOf(world)}`;
    plate.meter([`Chain ${times}`, times], share, colours.GOLD);
  } else if (bonusScore !== null)
    plate.meter(['Next 1UP', '1UP'], score / bonusScore, colours.GREEN);
  plate.down(LINE + 1);
  drawLamps(plate.painter, world, { x: plate.inner.x, y: plate.inner.y + 3.5 }, plate.inner.width);
}

function drawWave(plate: Plate, { wave, invaders, bonusRound }: World, size: number): void {
  const number = bonusRound ? Math.ceil(bonusRound.ticksLeft / TICKS_PER_SECOND) : wave.number;
  plate.text(bonusRound ? 'Time' : 'Wave', bonusRound ? colours.GOLD : colours.MIST);
  plate.down();
  plate.text(String(number).padStart(2, '0'), colours.WHITE, 0, size);
  plate.down(7 * size + 4);
  const left = String(invaders.length).padEnd(2);
  plate.meter([`${left} left`, left], invaders.length / wave.size, colours.PINK);
}

function drawPlayer(plate: Plate, world: World, cannon: Cannon, hasHeat: boolean): void {
  const { body } = colours.PLAYER_TINTS[cannon.player];
  const { inner, painter } = plate;
  const icon = cannonSprite(world, cannon.player);
  const fitsIcons = !cannon.endless && cannon.lives * ICON_PITCH <= inner.width;
  plate.text(world.cannons.length > 1 ? `P${cannon.player + 1}` : 'Lives', body);
  plate.down(LINE + 2);
  for (let life = 0; life < (fitsIcons ? cannon.lives : 1); life++)
    painter.blit(icon, inner.x + 6.5 + life * ICON_PITCH, inner.y + 3);
  const beside = { x: inner.x + ICON_PITCH + 2, y: inner.y };
  if (cannon.endless)
    write(painter, '∞', { ...beside, y: inner.y - 3 }, { rgb: colours.WHITE, size: 2 });
  else if (!fitsIcons) write(painter, `×${cannon.lives}`, beside, { rgb: colours.WHITE });
  if (cannon.lives === 0) plate.text('Out', colours.RED);
  plate.down(LINE + 3);
  if (hasHeat) drawGun(plate, world, cannon);
}

function drawGun(plate: Plate, { content }: World, cannon: Cannon): void {
  const { weapon, weaponTicks, weaponFullTicks, heat, isJammed } = cannon;
  const power = weapon === null ? undefined : recordOf(content.powers, weapon);
  if (power && !isJammed)
    plate.meter([power.name], weaponTicks / weaponFullTicks, colours.rgbOf(power.colour));
  else plate.text(isJammed ? 'Jammed' : 'Heat', isJammed ? colours.RED : colours.MIST);
  plate.down(LINE - 1);
  plate.gauge(heat, isJammed || heat > 0.75 ? colours.RED : colours.ORANGE);
}

/** The instruction card: what the wave's richest invaders are worth. */
function drawBounties(plate: Plate, world: World): void {
  const { inner, painter } = plate;
  const letters = formationOf(world).rows.join('');
  const troops = world.content.breeds.filter(
    ({ letter, boss }) => !boss && letters.includes(letter),
  );
  plate.down(4);
  for (const breed of troops.sort((a, b) => b.points - a.points).slice(0, BOUNTIES)) {
    painter.blit(portraitOf(breed), inner.x + 8, inner.y + 3.5);
    if (inner.width >= NAMES_WIDTH)
      write(
        painter,
        breed.name.slice(0, 8),
        { x: inner.x + 21, y: inner.y },
        { rgb: colours.MIST },
      );
    plate.text(String(breed.points), colours.WHITE, 1);
    plate.down(BOUNTY_LINE);
  }
}

/** The instruction card of a game with sets: so many of a family's sign, and what they earn. */
function drawRecipes(plate: Plate, { content }: World): void {
  const { inner, painter } = plate;
  const size = content.sets?.size ?? 0;
  const pitch = Math.min(8, (inner.width - 12) / size);
  for (const family of content.families.slice(0, RECIPES)) {
    const { name, sign } = recordOf(content.powers, family.power);
    for (let kill = 0; kill < size; kill++)
      painter.blit(familySign(family), inner.x + 3.5 + kill * pitch, inner.y + 3.5);
    painter.blit(powerSign(sign), inner.x + size * pitch + 7, inner.y + 3.5);
    if (inner.width >= NAMES_WIDTH) plate.text(name.slice(0, 6), colours.MIST, 1);
    plate.down(LINE + 1);
  }
}
