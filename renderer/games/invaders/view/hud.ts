import type { Painter } from '#stage/painter';
import { memoise } from '#stage/sprite';
import type { BreedId } from '../rules/breeds';
import { breedOf, isBoss } from '../rules/breeds';
import type { FormationId } from '../rules/formations';
import { FORMATIONS } from '../rules/formations';
import { multiplierOf } from '../rules/scoring';
import type { Cannon, World } from '../rules/world';
import * as colours from './colours';
import { POWER_NAMES } from './effects';
import { write } from './font';
import { LINE, Plate } from './plate';
import { cannonSprites, portraitOf } from './sprites';

const MAX_WIDTH = 96;
const ICON_PITCH = 16;
const BOUNTY_LINE = 17;
const SCORE_DIGITS = 6;
const NAMES_WIDTH = 80;
const BOUNTIES = 3;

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
  const hasHeat = world.content.gun.heatPerShot > 0;
  for (const cannon of world.cannons)
    drawPlayer(bottom(cannon.player, hasHeat ? 54 : 34), world, cannon, hasHeat);
  if (world.cannons.length === 1) drawBounties(bottom(1, BOUNTIES * BOUNTY_LINE + 8), world);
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
}

function drawWave(plate: Plate, { wave, invaders }: World, size: number): void {
  plate.text('Wave', colours.MIST);
  plate.down();
  plate.text(String(wave.number).padStart(2, '0'), colours.WHITE, 0, size);
  plate.down(7 * size + 4);
  const left = String(invaders.length).padEnd(2);
  plate.meter([`${left} left`, left], invaders.length / wave.size, colours.PINK);
}

function drawPlayer(plate: Plate, world: World, cannon: Cannon, hasHeat: boolean): void {
  const { body } = colours.PLAYER_TINTS[cannon.player];
  const { inner, painter } = plate;
  const icon = cannonSprites(world.content.campaign.field)[cannon.player];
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
  const { weapon, weaponTicks, heat, isJammed } = cannon;
  if (weapon && !isJammed)
    plate.meter(
      [POWER_NAMES[weapon]],
      weaponTicks / content.pickups.ticks,
      colours.POWER_COLOURS[weapon],
    );
  else plate.text(isJammed ? 'Jammed' : 'Heat', isJammed ? colours.RED : colours.MIST);
  plate.down(LINE - 1);
  plate.gauge(heat, isJammed || heat > 0.75 ? colours.RED : colours.ORANGE);
}

const troopsIn = memoise((formation: FormationId) =>
  [...new Set(FORMATIONS[formation].rows.join(''))]
    .flatMap((letter) => breedOf(letter) ?? [])
    .filter((breed) => !isBoss(breed)),
);

/** The instruction card: what the wave's richest invaders are worth. */
function drawBounties(plate: Plate, { wave, content }: World): void {
  const { inner, painter } = plate;
  const worth = (breed: BreedId): number => content.breeds[breed].points;
  const richest = troopsIn(wave.plan.formation).toSorted((a, b) => worth(b) - worth(a));
  plate.down(4);
  for (const breed of richest.slice(0, BOUNTIES)) {
    painter.blit(portraitOf(breed), inner.x + 8, inner.y + 3.5);
    if (inner.width >= NAMES_WIDTH)
      write(painter, breed, { x: inner.x + 21, y: inner.y }, { rgb: colours.MIST });
    plate.text(String(worth(breed)), colours.WHITE, 1);
    plate.down(BOUNTY_LINE);
  }
}
