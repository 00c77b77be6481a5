// Sets up small scenes for the tests.
import type { Point } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { toAim } from '#engine/input';
import { ignoreEvent } from '#engine/rules';
import { PI } from '#engine/trig';
import { summonBoss } from '#games/void-striker/rules/boss';
import { addEnemy } from '#games/void-striker/rules/enemies';
import type { GameEvent } from '#games/void-striker/rules/events';
import { rules } from '#games/void-striker/rules/index';
import type { Difficulty, EnemyKind, Hull } from '#games/void-striker/rules/content';
import type { Boss, Enemy, World } from '#games/void-striker/rules/world';
import { BUTTON } from '#games/void-striker/rules/world';
import { holding, stepFor } from './stepping';

interface Scenario {
  mode?: string;
  hulls?: Hull[];
  difficulty?: Difficulty;
  endless?: boolean;
  seed?: number;
  wave?: number;
}

export function newGame(scenario: Scenario = {}): World {
  const { mode = 'arcade', hulls = ['striker'], difficulty = 'normal' } = scenario;
  const players = hulls.map((ship) => ({ ship, endless: scenario.endless ?? false }));
  const content = structuredClone(rules.modes[mode].content);
  const setup = { difficulty, players };
  return rules.start({ content, setup, seed: scenario.seed ?? 1, revision: rules.revision });
}

/** A wave whose next squad never comes, with no pickups to muddy a count. */
export function emptySky(scenario: Scenario = {}): World {
  const world = newGame(scenario);
  world.content.pickups.chance = 0;
  world.wave.number = scenario.wave ?? 1;
  world.wave.breakTicks = Infinity;
  return world;
}

export function fly(world: World, ticks: number, hands: Partial<PlayerInput> = {}): GameEvent[] {
  return stepFor(rules, world, ticks, () => holding(world.ships.length, [hands, hands]));
}

export function firing(radians = -PI / 2): Partial<PlayerInput> {
  return { buttons: BUTTON.fire, aim: toAim(radians) };
}

export function enemyAt(world: World, kind: EnemyKind, at: Point): Enemy {
  addEnemy(world, kind, at, PI / 2);
  return world.enemies[world.enemies.length - 1];
}

/** A boss that has arrived and is on the hunt. */
export function bossAt(world: World, tier: number, { x, y }: Point): Boss {
  world.bossesBeaten = tier - 1;
  summonBoss(world, ignoreEvent);
  return Object.assign(world.boss as Boss, { x, y, lastX: x, lastY: y, phase: 'hunting' });
}
