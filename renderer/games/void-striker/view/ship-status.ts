// A player's corner of the HUD: lives, special, powers and mods.
import { PI } from '#engine/trig';
import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { resized, stamp } from '#stage/sprite-making';
import { isFlying } from '../rules/space';
import type { Ship, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { emblemSprite } from './art/emblems';
import { pickupSprite } from './art/pickups';
import { hullOf, shipSprite } from './art/ships';
import { caption, drawMeter, figure, INSET } from './hud';

const MOST_ICONS = 5;
const EMBLEMS_A_COLUMN = 9;
const SPECIAL_WIDTH = 72;

const lifeIcon = memoise((ship: Sprite): Sprite => ({
  width: 34,
  height: 34,
  paint: (context) => stamp(context, ship, [0, 0, 0.55, -PI / 2]),
}));

const powerIcon = memoise((pickup: Sprite) => resized(pickup, 0.72));

/** `edge` is the side of the screen, and `way` leads in from it. */
interface Corner {
  edge: number;
  way: 1 | -1;
  align: CanvasTextAlign;
}

/** Player 1 has the bottom left corner, and player 2 the bottom right. */
export function drawShipStatus(painter: Painter, world: World, ship: Ship, scale: number): void {
  const corner: Corner =
    ship.player === 0
      ? { edge: INSET, way: 1, align: 'left' }
      : { edge: FIELD.width - INSET, way: -1, align: 'right' };
  let y = FIELD.height - 24;
  drawLives(painter, world, ship, corner, y, scale);
  y -= 30 + 18 * scale;
  const { special, look } = world.content.ships[ship.hull];
  if (special && isFlying(ship)) {
    const isReady = ship.specialCharge >= 1;
    const left = corner.way > 0 ? corner.edge : corner.edge - SPECIAL_WIDTH;
    const style = { ...caption(scale, corner.align), colour: isReady ? '#fff' : '#6f86a8' };
    painter.text(special.name.toUpperCase(), corner.edge, y - 3 - 9 * scale, style);
    drawMeter(
      painter,
      [left, y, SPECIAL_WIDTH, 6],
      ship.specialCharge,
      isReady ? look.cockpit : '#6f86a8',
    );
    y -= 20 + 18 * scale;
  }
  drawBuild(painter, world, ship, corner, drawPowers(painter, world, ship, corner, y));
}

function drawLives(
  painter: Painter,
  world: World,
  ship: Ship,
  { edge, way, align }: Corner,
  y: number,
  scale: number,
): void {
  const owner = world.ships.length > 1 ? `P${ship.player + 1} ` : '';
  painter.text(`${owner}LIVES`, edge, y - 15 - 9 * scale, caption(scale, align));
  const isCounted = ship.endless || ship.lives > MOST_ICONS || scale > 1.2;
  const icons = Math.min(ship.lives, isCounted ? 1 : MOST_ICONS);
  for (let icon = 0; icon < icons; icon++) {
    painter.blit(lifeIcon(shipSprite(hullOf(world, ship))), edge + way * (11 + icon * 26), y);
  }
  if (ship.lives === 0) {
    const words = world.ships.some(isFlying) ? 'Back next wave' : 'None';
    painter.text(words, edge, y, { ...caption(scale, align), colour: '#ff8fa8' });
  } else if (isCounted) {
    painter.text(
      ship.endless ? 'Endless' : `×${ship.lives}`,
      edge + way * 30,
      y,
      figure(15 * scale, align),
    );
  }
}

/** Returns the height that is free above them. */
function drawPowers(
  painter: Painter,
  { content }: World,
  ship: Ship,
  { edge, way }: Corner,
  from: number,
): number {
  let y = from;
  for (const [kind, ticks] of [
    ['rapid', ship.rapidTicks],
    ['pierce', ship.pierceTicks],
  ] as const) {
    const pickup = content.pickups.kinds.find(({ effect }) => effect.kind === kind);
    if (ticks === 0 || !pickup || !('ticks' in pickup.effect)) continue;
    const { art, colour } = pickup.look;
    painter.blit(powerIcon(pickupSprite(art, colour)), edge + way * 10, y);
    drawMeter(painter, [edge + way * 52 - 26, y - 2, 52, 4], ticks / pickup.effect.ticks, colour);
    y -= 24;
  }
  return y;
}

function drawBuild(
  painter: Painter,
  { content }: World,
  { build }: Ship,
  { edge, way }: Corner,
  y: number,
): void {
  painter.faded(0.75, () =>
    build.forEach(({ mod }, place) => {
      const [column, row] = [Math.floor(place / EMBLEMS_A_COLUMN), place % EMBLEMS_A_COLUMN];
      painter.blit(
        emblemSprite(content.mods[mod], 0.6),
        edge + way * (9 + column * 21),
        y - row * 22,
      );
    }),
  );
}
