import type { Arena } from './arena';
import { isSolid, TILE, tileAt } from './arena';
import type { Flow, World } from './world';
import { standing } from './world';

export const FLOW_REFRESH_TICKS = 12;
/** A tile is jammed when zombies cover more than this share of it. */
const JAM_SHARE = 0.45;
const STRAIGHT_COST = 5;
const DIAGONAL_COST = 7;
const UNREACHED = 0xffff;

export function blankFlow(arena: Arena): Flow {
  return { cost: new Uint16Array(arena.solid.length), next: new Uint16Array(arena.solid.length) };
}

export function refreshFlow(world: World, arena: Arena): void {
  const goals = standing(world).map((player) => tileAt(arena, player.x, player.y));
  spreadFlow(world.flow, arena, goals, jamsOf(world, arena));
}

/** Spreads outwards from the goals like a ripple, always from the cheapest tile not yet done. */
function spreadFlow(flow: Flow, arena: Arena, goals: number[], jams: Uint8Array): void {
  flow.cost.fill(UNREACHED);
  for (const goal of goals) {
    flow.cost[goal] = 0;
    flow.next[goal] = goal;
  }
  const waitingAtCost: (number[] | undefined)[] = [goals];
  for (let cost = 0; cost < waitingAtCost.length; cost++) {
    for (const tile of waitingAtCost[cost] ?? []) {
      if (flow.cost[tile] < cost) continue;
      for (const step of stepsOf(arena)[tile]) {
        const total = cost + step.cost + jams[tile];
        if (total >= flow.cost[step.tile]) continue;
        flow.cost[step.tile] = total;
        flow.next[step.tile] = tile;
        (waitingAtCost[total] ??= []).push(step.tile);
      }
    }
  }
}

/** A jammed tile costs more to cross. That is what sends a crowd round both sides of a wall. */
function jamsOf(world: World, arena: Arena): Uint8Array {
  const cover = new Float64Array(arena.solid.length);
  for (const zombie of world.zombies) {
    cover[tileAt(arena, zombie.x, zombie.y)] +=
      (Math.PI * zombie.radius * zombie.radius) / (TILE * TILE);
  }
  const jams = new Uint8Array(cover.length);
  const toll = Math.round(world.content.crowd.detour * STRAIGHT_COST);
  for (let tile = 0; tile < jams.length; tile++) if (cover[tile] > JAM_SHARE) jams[tile] = toll;
  return jams;
}

interface Step {
  tile: number;
  cost: number;
}

const steps = new Map<Arena, Step[][]>();

function stepsOf(arena: Arena): Step[][] {
  let known = steps.get(arena);
  if (known === undefined) {
    steps.set(arena, (known = Array.from(arena.solid, (_, tile) => stepsFrom(arena, tile))));
  }
  return known;
}

/** Up to eight neighbours. A diagonal step that would clip a corner is left out. */
function stepsFrom(arena: Arena, tile: number): Step[] {
  const [column, row] = [tile % arena.columns, Math.floor(tile / arena.columns)];
  const found: Step[] = [];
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
