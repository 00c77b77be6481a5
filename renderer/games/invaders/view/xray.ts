import { middleOf } from '#engine/boxes';
import type { Painter } from '#stage/painter';
import { INK, label, sketch } from '#stage/xray';
import { velocityOf } from '../rules/bombs';
import { frontLine, reloadSteps } from '../rules/firing';
import { isStanding, pathOf } from '../rules/pieces';
import { saucerPoints } from '../rules/saucer';
import type { Piece, World } from '../rules/world';

/** An arrow shows where a body will be this many ticks from now. */
const ARROW_TICKS = 10;
const LANE_PIXELS = 14;

export function drawMachinery(painter: Painter, world: World): void {
  drawStructure(painter, world);
  drawHitBoxes(painter, world);
  drawFrontLine(painter, world);
  drawMotion(painter, world);
  drawNextToStep(painter, world);
  drawFigures(painter, world);
}

function drawStructure(painter: Painter, { field, shields }: World): void {
  const { margin, ceiling, width, cannonTop } = field;
  sketch(
    painter,
    INK.structure,
    (pen) => {
      pen.box({ x: margin, y: ceiling, width: width - 2 * margin, height: cannonTop - ceiling });
      for (const shield of shields) pen.box(shield);
    },
    1,
  );
  label(painter, 'landing line', { x: margin + 2, y: cannonTop - 4 }, INK.structure, 'left');
}

function drawHitBoxes(painter: Painter, world: World): void {
  const { cannons, shots, pickups, invaders, bombs, saucer } = world;
  const friends = [...cannons.filter(isStanding), ...shots.map(pathOf), ...pickups];
  const foes = [...invaders, ...bombs.map(pathOf), ...(saucer ? [saucer] : [])];
  sketch(painter, INK.friend, (pen) => friends.forEach((box) => pen.box(box)));
  sketch(painter, INK.foe, (pen) => foes.forEach((box) => pen.box(box)));
}

/** Lights the invaders that may fire, each with the start of its clear lane. */
export function drawFrontLine(painter: Painter, world: World): void {
  sketch(
    painter,
    INK.label,
    (pen) => {
      for (const invader of frontLine(world)) {
        pen.box(invader);
        pen.arrow({ x: middleOf(invader).x, y: invader.y + invader.height }, 0, LANE_PIXELS);
      }
    },
    2.5,
  );
}

function drawMotion(painter: Painter, world: World): void {
  const { cannons, shots, invaders, bombs, saucer } = world;
  const movers: Piece[] = [...cannons, ...shots, ...invaders, ...(saucer ? [saucer] : [])];
  sketch(painter, INK.motion, (pen) => {
    for (const piece of movers) {
      const [dx, dy] = [piece.x - piece.lastX, piece.y - piece.lastY];
      if (dx !== 0 || dy !== 0) pen.arrow(middleOf(piece), dx * ARROW_TICKS, dy * ARROW_TICKS);
    }
    for (const bomb of bombs) {
      const { vx, vy } = velocityOf(world, bomb);
      pen.arrow(middleOf(bomb), vx * ARROW_TICKS, vy * ARROW_TICKS);
    }
  });
}

/** Rings the one invader whose turn it is in a rippling march. */
export function drawNextToStep(painter: Painter, { wave, march, invaders }: World): void {
  const next = invaders.find(({ id }) => id > march.lastId) ?? invaders.at(0);
  if (wave.plan.motion !== 'ripple' || next === undefined) return;
  sketch(painter, INK.motion, (pen) => pen.circle({ ...middleOf(next), radius: 9 }), 2.5);
}

function drawFigures(painter: Painter, world: World): void {
  const { wave, field, invaders, content } = world;
  const shot = wave.shotsFired + 1;
  const firing =
    content.bombs.release === 'chance'
      ? `${(wave.plan.fireChance * wave.fury * 100).toFixed(2)}% a tick each`
      : `reload ${Math.ceil(reloadSteps(world))} steps`;
  const lines = [`${frontLine(world).length} of ${invaders.length} may fire · ${firing}`];
  if (wave.plan.motion === 'ripple')
    lines.push(
      `a step takes ${invaders.length} ticks · shot ${shot} on the saucer: ${saucerPoints(world, shot)}`,
    );
  lines.forEach((line, index) =>
    label(painter, line, { x: field.width / 2, y: field.ground + 6 + index * 7 }),
  );
}
