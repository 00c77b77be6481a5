import { place, removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { circlesTouch, distance, nearest } from '#engine/geometry';
import { between } from '#engine/random';
import { angleTo } from '#engine/vectors';
import type { Lesson, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { INK, sketch } from '#stage/xray';
import { arenaOf, centreOf, TILE } from '../rules/arena';
import { face, moveCrowd, walk } from '../rules/crowd';
import chasing from '../rules/crowd.ts?face,goalOf&source';
import { separate } from '../rules/elbows';
import { FLOW_REFRESH_TICKS, refreshFlow } from '../rules/flow';
import flowing from '../rules/flow.ts?spreadFlow,jamsOf&source';
import { SURVIVAL } from '../content/survival';
import { addZombie } from '../rules/spawning';
import { clearShare } from '../rules/walls';
import sliding from '../rules/walls.ts?slide&source';
import type { World } from '../rules/world';
import { FONTS } from '#stage/fonts';
import { drawFlowArrows } from '../view/xray';
import { downhill, stepFor, WALL_COST } from './exercises/downhill';
import { drawCast, drawPlace, leadSurvivor, sandbox, SCENE, WALKER } from './sandbox';

type ControlId = 'method' | 'hideout' | 'crowd' | 'detour' | 'costs';

const PLAN = `
  ................
  ................
  ......####......
  .........#......
  E........#..P...
  .........#......
  ......####......
  ................
  ................`;
const HIDEOUTS = [
  { x: 500, y: 180 },
  { x: 560, y: 330 },
  { x: 140, y: 40 },
];
const [STOPPING, SLIDING, FLOWING] = [0, 1, 2];
const ARRIVALS_WANTED = 5;
const ARRIVAL_GAP_TICKS = 7;

/** The simple chase: the real steering and the real walls, with the flow field left out. */
function chaseStraight(world: World, slides: boolean): void {
  const arena = arenaOf(world);
  separate(world.zombies, arena, world.content.crowd.separation);
  for (const zombie of world.zombies) {
    face(zombie, world.players[0]);
    const reach = zombie.radius * Math.SQRT2;
    const isBlocked =
      clearShare(arena, zombie, zombie.headingX * reach, zombie.headingY * reach) < 1;
    walk(world, arena, zombie, isBlocked && !slides ? 0 : zombie.speed);
  }
}

function drawCosts(painter: Painter, world: World): void {
  const arena = arenaOf(world);
  const style = { font: FONTS.mono, size: 13, colour: INK.structure, align: 'center' } as const;
  arena.solid.forEach((solid, tile) => {
    const { x, y } = centreOf(arena, tile);
    if (!solid) painter.text(String(world.flow.cost[tile]), x, y, style);
  });
}

/** The costs of the tiles to the right of a zombie, below it, to its left and above it. */
function costsAround(world: World, { x, y }: Point): number[] {
  const { columns, rows, solid } = arenaOf(world);
  return [0, 1, 2, 3].map(stepFor).map((step) => {
    const [column, row] = [Math.floor(x / TILE) + step.x, Math.floor(y / TILE) + step.y];
    const isOpen =
      column >= 0 && column < columns && row >= 0 && row < rows && !solid[row * columns + column];
    return isOpen ? Math.min(WALL_COST - 1, world.flow.cost[row * columns + column]) : WALL_COST;
  });
}

/** Each walks to the middle of the tile that the reader's function chose, and the last step by sight. */
function followAnswers(world: World, ways: readonly number[]): void {
  const [arena, [player]] = [arenaOf(world), world.players];
  refreshFlow(world, arena);
  separate(world.zombies, arena, world.content.crowd.separation);
  world.zombies.slice(0, ways.length).forEach((zombie, place) => {
    const step = stepFor(ways[place]);
    const next = (along: number, tiles: number): number =>
      (Math.floor(along / TILE) + tiles + 0.5) * TILE;
    face(
      zombie,
      distance(zombie, player) < TILE
        ? player
        : { x: next(zombie.x, step.x), y: next(zombie.y, step.y) },
    );
    walk(world, arena, zombie, zombie.speed);
  });
}

function createScene(): Scene<ControlId, number> {
  const world = sandbox(PLAN, 'cemetery', SURVIVAL);
  const [arena, [player]] = [arenaOf(world), world.players];
  let [arrived, method, hideout] = [0, STOPPING, 0];
  return {
    tick({ values, drag, answers }) {
      if (values.method !== method) [arrived, method] = [0, values.method];
      if (values.hideout !== hideout)
        place(player, HIDEOUTS[values.hideout].x, HIDEOUTS[values.hideout].y);
      hideout = values.hideout;
      leadSurvivor(world, drag ?? player);
      world.content.crowd.detour = values.detour;
      world.zombies.splice(values.crowd);
      if (world.zombies.length < values.crowd && world.tick % ARRIVAL_GAP_TICKS === 0) {
        addZombie(world, WALKER, { x: TILE / 2, y: between(world.random, 150, 210) });
      }
      arena.grid.fill(world.zombies);
      if (answers) followAnswers(world, answers);
      else if (method === FLOWING) moveCrowd(world, arena);
      else {
        refreshFlow(world, arena);
        chaseStraight(world, method === SLIDING);
      }
      arrived += world.zombies.filter((zombie) => circlesTouch(zombie, player)).length;
      removeWhere(world.zombies, (zombie) => circlesTouch(zombie, player));
      const closest = nearest(world.zombies, player);
      if (closest) player.aimRadians = angleTo(player, closest);
      world.tick++;
    },
    draw(painter, blend, { values, answers }) {
      drawPlace(painter, world);
      if (values.costs || answers) drawCosts(painter, world);
      else if (method === FLOWING) drawFlowArrows(painter, arena, world.flow, () => true);
      drawCast(painter, world, blend);
      sketch(
        painter,
        INK.motion,
        (pen) => {
          for (const zombie of world.zombies)
            pen.arrow(zombie, zombie.headingX * 30, zombie.headingY * 30);
        },
        2.5,
      );
    },
    questions: () => world.zombies.map((zombie) => [costsAround(world, zombie)]),
    goalsMet: () => ({
      slide: method === SLIDING && arrived > 0,
      flow: method === FLOWING && arrived >= ARRIVALS_WANTED,
    }),
    readout: () => `${world.zombies.length} on the way · ${arrived} have reached you`,
  };
}

export const pursuit: Lesson<ControlId> = {
  paragraphs: [
    `The simplest chase takes two steps: take the gap from the zombie to you and shrink it to a **direction**, an arrow of length 1. Then walk ${SURVIVAL.zombies[WALKER].speed} pixels that way in each tick, which is a sixtieth of a second. The yellow arrows show it. In the open nothing beats it, but at the first wall the zombie is stuck.`,
    '**Sliding** helps. Throw away only the part of the step that goes into the wall, and keep the part that runs along it. Now a zombie can slip round a pillar. A U-shape still traps it, because the way out begins by walking away from you.',
    `A **flow field** solves that for everybody at once. Your tile costs 0. The tiles next to it cost a little more, and so on outwards, like a ripple that bends round walls. Each tile remembers which neighbour the ripple came from, and a zombie just follows the arrow under its feet. The game redoes this every ${FLOW_REFRESH_TICKS} ticks, and one field serves a thousand zombies as easily as one.`,
    'One more trick: a tile that is packed with zombies costs extra. When one way jams, the arrows behind it swing round, and the crowd pours past both sides of the wall.',
  ],
  tryThis:
    'Let the U fill up, then switch to the flow field and watch it empty. Drag the survivor about, and show the costs to see the ripple.',
  goals: {
    slide: 'Stand where sliding alone brings a zombie to you',
    flow: `Let the flow field bring you ${ARRIVALS_WANTED}`,
  },
  exercise: downhill,
  size: SCENE,
  controls: {
    method: {
      kind: 'choice',
      label: 'Chase',
      options: ['Straight', 'Straight, and slide', 'Flow field'],
    },
    hideout: {
      kind: 'choice',
      label: 'Stand',
      options: ['Behind the U', 'Low right', 'High left'],
    },
    crowd: { kind: 'slider', label: 'Zombies', min: 1, max: 60, step: 1, initial: 16 },
    detour: {
      kind: 'slider',
      label: 'Cost of a jam',
      min: 0,
      max: 3,
      step: 0.5,
      initial: SURVIVAL.crowd.detour,
    },
    costs: { kind: 'toggle', label: 'Show the costs', initial: false },
  },
  createScene,
  sources: [chasing, sliding, flowing],
};
