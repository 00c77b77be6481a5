import { middleOf } from '#engine/boxes';
import type { Point } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import { INK, label, sketch } from '#stage/xray';
import { velocityOf } from '../rules/bombs';
import { currentAt } from '../rules/currents';
import { alongCurve, flightPath } from '../rules/entrances';
import { furyOf, reloadSteps } from '../rules/firing';
import { lureOf } from '../rules/gun';
import { frontLine } from '../rules/front-line';
import { pillarOf, ventPower } from '../rules/gun';
import { breedOf, extraOf, planOf } from '../rules/lookups';
import { stationOf } from '../rules/march';
import { isStanding, pathOf } from '../rules/pieces';
import { saucerPoints } from '../rules/saucer';
import { hullOf, isFaded } from '../rules/traits';
import { mirrorsOf } from '../rules/weather';
import type { Invader, Piece, World } from '../rules/world';

/** An arrow shows where a body will be this many ticks from now. */
const ARROW_TICKS = 10;
const LANE_PIXELS = 14;
const CURVE_STEPS = 24;
const CURRENT_PITCH = 40;

export function drawMachinery(painter: Painter, world: World): void {
  drawStructure(painter, world);
  drawReaches(painter, world);
  drawHitBoxes(painter, world);
  for (const invader of world.invaders) {
    if (invader.flight === 'entering' && invader.id % 7 === 0)
      drawFlightPath(painter, world, invader);
  }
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

/** How far guards and explosions reach, what turns shots aside, and which way the air is moving. */
function drawReaches(painter: Painter, world: World): void {
  const { field, invaders, fork } = world;
  sketch(painter, INK.structure, (pen) => {
    for (const invader of invaders) {
      const { guards, explodes } = breedOf(world, invader);
      const [radius, hull] = [guards?.reach ?? explodes?.radius, hullOf(world, invader)];
      if (radius && invader.parent === null) pen.circle({ ...middleOf(invader), radius });
      if (hull) pen.box(hull);
    }
    for (const box of [...mirrorsOf(world), ...(fork?.gates ?? [])]) pen.box(box);
    for (let x = CURRENT_PITCH / 2; x < field.width; x += CURRENT_PITCH) {
      const current = currentAt(world, x);
      if (current !== 0) pen.arrow({ x, y: field.shieldTop - 12 }, current * 2 * ARROW_TICKS, 0);
    }
  });
}

export function drawFlightPath(painter: Painter, world: World, invader: Invader): void {
  const points = flightPath(world, invader, stationOf(world, invader));
  const at = (step: number): Point =>
    middleOf({ ...invader, ...alongCurve(points, step / CURVE_STEPS) });
  sketch(
    painter,
    INK.motion,
    (pen) => {
      for (let step = 0; step < CURVE_STEPS; step++) pen.line(at(step), at(step + 1));
    },
    2.5,
  );
}

function drawHitBoxes(painter: Painter, world: World): void {
  const { cannons, shots, pickups, invaders, bombs, hazards, saucer, goldenSaucer } = world;
  const pillars = cannons
    .filter((each) => ventPower(world, each) > 0)
    .map((each) => pillarOf(world, each));
  const friends = [...cannons.filter(isStanding), ...shots.map(pathOf), ...pickups, ...pillars];
  const solid = invaders.filter((invader) => !isFaded(world, invader));
  const saucers = [saucer, goldenSaucer].filter((each) => each !== null);
  const foes = [...solid, ...bombs.map(pathOf), ...hazards, ...saucers];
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
export function drawNextToStep(painter: Painter, world: World): void {
  const { march, invaders } = world;
  const next = invaders.find(({ id }) => id > march.lastId) ?? invaders.at(0);
  if (planOf(world).motion !== 'ripple' || next === undefined) return;
  sketch(painter, INK.motion, (pen) => pen.circle({ ...middleOf(next), radius: 9 }), 2.5);
}

function drawFigures(painter: Painter, world: World): void {
  const { wave, field, invaders, content } = world;
  const shot = wave.shotsFired + 1;
  const firing =
    content.bombs.release === 'chance'
      ? `${(planOf(world).fireChance * furyOf(world) * 100).toFixed(2)}% a tick each`
      : `reload ${Math.ceil(reloadSteps(world))} steps`;
  const lines = [`${frontLine(world).length} of ${invaders.length} may fire · ${firing}`];
  if (planOf(world).motion === 'ripple')
    lines.push(
      `a step takes ${invaders.length} ticks · shot ${shot} on the saucer: ${saucerPoints(world, shot)}`,
    );
  else if (extraOf(world, 'sets'))
    lines.push(
      world.cannons
        .map((cannon) => {
          const { set, heat } = cannon;
          const lure = Math.round(lureOf(world, cannon) * 100);
          return `set ${set.kills} ${set.shared ?? ''} · heat ${heat.toFixed(2)} · lure +${lure}% · `;
        })
        .join('') + `boost ${world.boost} · merit ${world.journey.merit}`,
    );
  lines.forEach((line, index) =>
    label(painter, line, { x: field.width / 2, y: field.ground + 6 + index * 7 }),
  );
}
