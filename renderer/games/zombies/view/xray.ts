import type { Painter } from '#stage/painter';
import { dimForXray, drawGrid, INK, label, sketch } from '#stage/xray';
import type { Arena } from '../rules/arena';
import { arenaOf, centreOf, isSolid, TILE, tileAt } from '../rules/arena';
import { torchOf } from '../rules/torch';
import { isInTheOpen } from '../rules/walls';
import type { Flow, World } from '../rules/world';
import { standing } from '../rules/world';
import { outlineOf } from './light';
import { drawMarks } from './xray-marks';

/** Arrows show this many ticks of travel. */
const ARROW_TICKS = 14;
const MOST_ARROWS = 200;

export function drawXray(painter: Painter, world: Readonly<World>): void {
  const arena = arenaOf(world);
  const { players, zombies } = world;
  dimForXray(painter);
  // The grid is scratch space that every tick fills afresh, so filling it here changes no run.
  arena.grid.fill(zombies);
  drawGrid(painter, arena.grid);
  drawWallEdges(painter, arena);
  drawFlow(painter, world, arena);
  painter.faded(0.4, () =>
    sketch(
      painter,
      INK.label,
      (pen) => {
        for (const player of players) {
          for (const end of outlineOf(arena, torchOf(world, player))) pen.line(player, end);
        }
      },
      0.6,
    ),
  );
  // Lines no thicker than a pixel take a far quicker path, which a crowd needs.
  const weight = zombies.length > MOST_ARROWS ? 0.6 : 1.5;
  sketch(
    painter,
    INK.foe,
    (pen) => [...zombies, ...world.spits].forEach((foe) => pen.circle(foe)),
    weight,
  );
  sketch(painter, INK.friend, (pen) =>
    [...players, ...world.shots, ...world.fires, ...world.barrels].forEach((friend) =>
      pen.circle(friend),
    ),
  );
  sketch(
    painter,
    INK.motion,
    (pen) => {
      for (const mover of [...players, ...world.spits, ...zombies.slice(0, MOST_ARROWS)]) {
        pen.arrow(mover, mover.vx * ARROW_TICKS, mover.vy * ARROW_TICKS);
      }
      for (const shot of world.shots) pen.arrow(shot, shot.vx, shot.vy);
    },
    weight,
  );
  drawMarks(painter, world, arena);
  label(painter, 'arrows: flow field · dots: straight at you', {
    x: arena.width / 2,
    y: arena.height - TILE / 2,
  });
}

function drawWallEdges(painter: Painter, arena: Arena): void {
  sketch(
    painter,
    INK.structure,
    (pen) => {
      for (let row = 0; row <= arena.rows; row++) {
        for (let column = 0; column <= arena.columns; column++) {
          const [here, corner] = [isSolid(arena, column, row), { x: column * TILE, y: row * TILE }];
          if (here !== isSolid(arena, column, row - 1))
            pen.line(corner, { ...corner, x: corner.x + TILE });
          if (here !== isSolid(arena, column - 1, row))
            pen.line(corner, { ...corner, y: corner.y + TILE });
        }
      }
    },
    2.5,
  );
}

function drawFlow(painter: Painter, world: Readonly<World>, arena: Arena): void {
  const goals = standing(world).map((player) => tileAt(arena, player.x, player.y));
  const isOpen = (tile: number): boolean => goals.some((goal) => isInTheOpen(arena, tile, goal));
  drawFlowArrows(painter, arena, world.flow, (tile) => !isOpen(tile));
  sketch(painter, INK.friend, (pen) =>
    arena.solid.forEach((solid, tile) => {
      if (!solid && isOpen(tile)) pen.circle({ ...centreOf(arena, tile), radius: 1.5 });
    }),
  );
}

export function drawFlowArrows(
  painter: Painter,
  arena: Arena,
  flow: Flow,
  isShown: (tile: number) => boolean,
): void {
  sketch(painter, INK.structure, (pen) =>
    arena.solid.forEach((solid, tile) => {
      if (solid || flow.cost[tile] === 0 || !isShown(tile)) return;
      const [from, to] = [centreOf(arena, tile), centreOf(arena, flow.next[tile])];
      const [dx, dy] = [(to.x - from.x) * 0.45, (to.y - from.y) * 0.45];
      pen.arrow({ x: from.x - dx / 2, y: from.y - dy / 2 }, dx, dy);
    }),
  );
}
