import type { Arena } from './arena';
import { isSolid, perArena, TILE, tileAt } from './arena';
import type { Flow, World } from './world';
import { standing } from './world';

export const FLOW_REFRESH_TICKS = 12;
export const UNREACHED = 0xffff;
/** A tile is jammed when zombies cover more than this share of it. */
const JAM_SHARE = 0.45;
const STRAIGHT_COST = 5;
const DIAGONAL_COST = 7;

function blankFlow(arena: Arena): Flow {
  return { cost: new Uint16Array(arena.solid.length), next: new Uint16Array(arena.solid.length) };
}

export function refreshFlow(world: World, arena: Arena): void {
  const goals = standing(world).map((player) => tileAt(arena, player.x, player.y));
  spreadFlow(world.flow, arena, goals, jamsOf(world, arena));
}

/** The way to some tiles from everywhere else, with nobody in the way. */
export function flowTo(arena: Arena, goals: number[]): Flow {
  const flow = blankFlow(arena);
  spreadFlow(flow, arena, goals, new Uint8Array(arena.solid.length));
  return flow;
}

/** Spreads outwards from the goals like a ripple, always from the cheapest tile not yet done. */
function spreadFlow({ cost, next }: Flow, arena: Arena, goals: number[], jams: Uint8Array): void {
  const { firstStep, stepTo, stepCost } = stepsOf(arena);
  cost.fill(UNREACHED);
  for (const goal of goals) {
    cost[goal] = 0;
    next[goal] = goal;
  }
  const waitingAtCost: (number[] | undefined)[] = [goals];
  for (let soFar = 0; soFar < waitingAtCost.length; soFar++) {
    const waiting = waitingAtCost[soFar];
    if (waiting === undefined) continue;
    for (const tile of waiting) {
      if (cost[tile] < soFar) continue;
      const leaving = soFar + jams[tile];
      for (let step = firstStep[tile]; step < firstStep[tile + 1]; step++) {
        const neighbour = stepTo[step];
        const total = leaving + stepCost[step];
        if (total >= cost[neighbour]) continue;
        cost[neighbour] = total;
        next[neighbour] = tile;
        (waitingAtCost[total] ??= []).push(neighbour);
      }
    }
  }
}

/** A jammed tile costs more to cross. That is what sends a crowd round both sides of a wall. */
function jamsOf(world: World, arena: Arena): Uint8Array {
  const { cover, jams } = scratchOf(arena);
  const toll = Math.round(world.content.crowd.detour * STRAIGHT_COST);
  cover.fill(0);
  jams.fill(0);
  for (const { x, y, radius } of world.zombies) {
    const tile = tileAt(arena, x, y);
    cover[tile] += (Math.PI * radius * radius) / (TILE * TILE);
    if (cover[tile] > JAM_SHARE) jams[tile] = toll;
  }
  return jams;
}

const scratchOf = perArena(({ solid }) => ({
  cover: new Float64Array(solid.length),
  jams: new Uint8Array(solid.length),
}));

/** Every step from every tile, end to end. Tile n's begin at `firstStep[n]`. */
const stepsOf = perArena((arena) => {
  const byTile = Array.from(arena.solid, (_, tile) => stepsFrom(arena, tile));
  const firstStep = new Uint16Array(byTile.length + 1);
  byTile.forEach((steps, tile) => (firstStep[tile + 1] = firstStep[tile] + steps.length));
  return {
    firstStep,
    stepTo: Uint16Array.from(byTile.flat(), ({ tile }) => tile),
    stepCost: Uint8Array.from(byTile.flat(), ({ cost }) => cost),
  };
});

/** Up to eight neighbours. A diagonal step that would clip a corner is left out. */
function stepsFrom(arena: Arena, tile: number): { tile: number; cost: number }[] {
  const [column, row] = [tile % arena.columns, Math.floor(tile / arena.columns)];
  const found = [];
  for (const down of [0, -1, 1]) {
    for (const across of [0, -1, 1]) {
      const isBlocked =
        isSolid(arena, column + across, row + down) ||
        isSolid(arena, column + across, row) ||
        isSolid(arena, column, row + down);
      if (isBlocked || (across === 0 && down === 0)) continue;
      const cost = across === 0 || down === 0 ? STRAIGHT_COST : DIAGONAL_COST;
      found.push({ tile: tile + down * arena.columns + across, cost });
    }
  }
  return found;
}
