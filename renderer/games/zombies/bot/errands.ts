// Where the bot would like to be.
import type { Style } from '#engine/bot';
import type { Point } from '#engine/geometry';
import { distance, nearest } from '#engine/geometry';
import type { Arena } from '../rules/arena';
import { centreOf, perArena, tileAt } from '../rules/arena';
import { flowTo, UNREACHED } from '../rules/flow';
import { canSee } from '../rules/walls';
import { SIDEARM } from '../rules/weapons';
import type { Flow, Player, World, Zombie } from '../rules/world';
import { refugeFrom } from './ground';

export interface Outlook {
  world: Readonly<World>;
  arena: Arena;
  player: Player;
  byRange: Zombie[];
  hasTarget: boolean;
  risk: NonNullable<Style['risk']>;
}

/** `urge` is the worry of each pixel between here and there, once past `slack`. */
export type Errand = Point & { urge: number; slack: number };

const EAGERNESS = { safe: 0.5, usual: 1, greedy: 2.5 };
/** The last of a wave is worth going to meet only when it is this far away. */
const FAR_OFF = 300;
/** With this many so near, finding room comes before any other errand. */
const CROWDED = { count: 12, range: 200 };
const MOST_TILES_AHEAD = 5;
const LAST_EASY_WAVE = 4;

export function errandOf(outlook: Outlook): Errand {
  const { world, arena, player, risk, hasTarget } = outlook;
  const head = (goal: Point, urge: number, slack = 0): Errand => {
    const waypoint = waypointTo(arena, player, goal);
    return {
      x: waypoint.x,
      y: waypoint.y,
      urge: urge * EAGERNESS[risk],
      slack: waypoint === goal ? slack : 0,
    };
  };
  const site = risk === 'safe' ? undefined : nearest(world.event?.sites ?? [], player);
  const vital = nearest<Point>(
    [
      ...world.players.filter(({ lives }) => lives === 0),
      ...world.crates.filter(({ ticksLeft }) => ticksLeft === null),
    ],
    player,
  );
  const crate = nearest(
    world.crates.filter((each) => canSee(arena, player, each)),
    player,
  );
  const pressing = outlook.byRange.filter((zombie) => distance(zombie, player) < CROWDED.range);
  const refuge = pressing.length >= CROWDED.count && refugeFrom(arena, player, world.zombies);
  if (refuge) return head(refuge, 0.07 / EAGERNESS[risk]);
  if (site) return head(site, 0.05, site.radius / 2);
  if (world.wave.gong && dares(outlook)) return head(world.wave.gong, 0.05);
  if (vital) return head(vital, 0.03);
  if (crate) return head(crate, player.weapon === SIDEARM ? 0.04 : 0.018);
  const straggler = !hasTarget && world.wave.toCome === 0 && outlook.byRange.at(0);
  if (straggler && distance(straggler, player) > FAR_OFF) return head(straggler, 0.006, FAR_OFF);
  return { x: arena.width / 2, y: arena.height * 0.6, urge: 0.003, slack: 0 };
}

/** The early waves are easy, so that most players hurry those while they have every life. */
function dares({ world: { wave, content }, player, risk }: Outlook): boolean {
  if (risk !== 'usual') return risk === 'greedy' && player.lives > 1;
  return wave.number <= LAST_EASY_WAVE && player.lives >= content.player.lives;
}

const routesOf = perArena(() => new Map<number, Flow>());

/** The goal if it is in sight, or else the furthest point in sight on the way there. */
function waypointTo(arena: Arena, from: Point, goal: Point): Point {
  if (canSee(arena, from, goal) && distance(from, goal) < 300) return goal;
  const [routes, goalTile] = [routesOf(arena), tileAt(arena, goal.x, goal.y)];
  const route = routes.get(goalTile) ?? flowTo(arena, [goalTile]);
  routes.set(goalTile, route);
  let tile = tileAt(arena, from.x, from.y);
  if (route.cost[tile] === UNREACHED) return goal;
  for (let ahead = 0; ahead < MOST_TILES_AHEAD; ahead++) {
    if (ahead > 1 && !canSee(arena, from, centreOf(arena, route.next[tile]))) break;
    tile = route.next[tile];
  }
  return centreOf(arena, tile);
}
