// Sets up small scenes for the tests.
import { place } from '#engine/body';
import type { Point } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { toAim } from '#engine/input';
import { ignoreEvent } from '#engine/rules';
import { PI } from '#engine/trig';
import { fitMod } from '#games/void-striker/rules/build';
import { hurt } from '#games/void-striker/rules/damage';
import type { GameEvent } from '#games/void-striker/rules/events';
import { summonHunter } from '#games/void-striker/rules/hunter';
import { rules } from '#games/void-striker/rules/index';
import type { Content } from '#games/void-striker/rules/schema/index';
import { placeOf } from '#games/void-striker/rules/schema/index';
import { dropShards } from '#games/void-striker/rules/shards';
import { fireShot } from '#games/void-striker/rules/shots';
import { addEnemy } from '#games/void-striker/rules/spawning';
import type { Enemy, Hunter, Target, World } from '#games/void-striker/rules/world';
import { BUTTON } from '#games/void-striker/rules/world';
import { holding, ofType, stepFor } from './stepping';

interface Scenario {
  mode?: string;
  hulls?: string[];
  difficulty?: string;
  endless?: boolean;
  seed?: number;
  wave?: number;
  mods?: string[];
  /** Changes a copy of the mode's content. */
  edit?: (content: Content) => unknown;
}

export function newGame(scenario: Scenario = {}): World {
  const { mode = 'arcade', hulls = ['striker'], difficulty = 'normal', mods = [] } = scenario;
  const players = hulls.map((ship) => ({ ship, endless: scenario.endless ?? false }));
  const content = structuredClone(rules.modes[mode].content);
  scenario.edit?.(content);
  const setup = { difficulty, players };
  const world = rules.start({ content, setup, seed: scenario.seed ?? 1, revision: rules.revision });
  for (const id of mods) fitMod(world, world.ships[0], placeOf(content.mods, id));
  return world;
}

/** A run that begins at one of a sector's waves, or one past the last for its boss. */
export function startingAt(sector: string, wave: number, scenario: Scenario = {}): World {
  return newGame({
    ...scenario,
    edit(content) {
      Object.assign(content.route, { start: sector, startWave: wave });
      scenario.edit?.(content);
    },
  });
}

/** A wave whose next squad never comes, with no pickups to muddy a count. */
export function emptySky(scenario: Scenario = {}): World {
  const world = newGame(scenario);
  world.content.pickups.chance = 0;
  Object.assign(world.wave, { number: scenario.wave ?? 1, step: 0, breakTicks: Infinity });
  return world;
}

export function fly(world: World, ticks: number, hands: Partial<PlayerInput> = {}): GameEvent[] {
  return stepFor(rules, world, ticks, () => holding(world.ships.length, [hands, hands]));
}

export function flyUntil(world: World, isDone: () => boolean, hands = {}): GameEvent[] {
  const input = holding(world.ships.length, [hands, hands]);
  const events = stepFor(rules, world, 6000, () => input, { isDone });
  if (!isDone()) throw new Error('It never happened');
  return events;
}

export function firing(radians = -PI / 2): Partial<PlayerInput> {
  return { buttons: BUTTON.fire, aim: toAim(radians) };
}

export function enemyAt(world: World, id: string, at: Point): Enemy {
  return addEnemy(world, placeOf(world.content.enemies, id), at, PI / 2);
}

/** A drifter that stands still and takes any damage. */
export function dummyAt(world: World, at: Point): Enemy {
  return Object.assign(enemyAt(world, 'drifter', at), { speed: 0, health: 1e6, fullHealth: 1e6 });
}

export function strike(world: World, target: Target, damage = 1e9): void {
  hurt(world, target, { player: 0, weapon: 'volley', damage }, ignoreEvent);
}

/** A hunter that has arrived and is on the hunt. */
export function hunterAt(world: World, tier: number, { x, y }: Point): Hunter {
  world.huntersBeaten = tier - 1;
  summonHunter(world, ignoreEvent);
  return Object.assign(world.hunter as Hunter, { x, y, lastX: x, lastY: y, phase: 'hunting' });
}

/** A ship that moves, rests, fires, takes shards and uses its special, among foes on every side. */
function workout(mods) {
  const world = emptySky({ mods, endless: true });
  const [ship] = world.ships;
  place(ship, 480, 270);
  const dummies = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((turn) =>
    [85, 125, 200].map((out) =>
      dummyAt(world, {
        x: 480 + Math.cos(turn * 0.785) * out,
        y: 270 + Math.sin(turn * 0.785) * out,
      }),
    ),
  );
  const events = [];
  for (let round = 0; round < 12; round++) {
    ship.graceTicks = 999;
    enemyAt(world, 'drifter', { x: ship.x, y: ship.y - 50 });
    fireShot(world, { x: ship.x, y: ship.y - 120, cause: 'gunner' }, Math.PI / 2);
    dropShards(world, { x: ship.x, y: ship.y + (round % 2 ? 90 : 30) }, 2);
    const buttons = BUTTON.fire | (round === 11 ? BUTTON.special : 0);
    for (const moveX of [32, -32, -32, 32, 0])
      events.push(...fly(world, 12, { ...firing(round * 0.2 - 2.6), buttons, moveX }));
  }
  return {
    damage: dummies.reduce((sum, { fullHealth, health }) => sum + fullHealth - health, 0),
    stopped: ofType(events, 'shotStopped').length,
    shards: world.shardsTaken,
    shield: ship.shieldGrowth,
  };
}

/** The ways in which a ship is better off in that workout for having this mod. */
export function gainsFrom({ id, evolves }): string[] {
  const base = evolves ? [evolves.first, evolves.second] : [];
  const [without, fitted] = [workout(base), workout([...base, id])];
  return Object.keys(fitted).filter((measure) => fitted[measure] > without[measure] * 1.03);
}
