// Shorthands for the guns of enemies and bosses. Each begins with the ticks between its bursts.
import type { Gun } from '../rules/schema/enemies';

export function fan(
  reloadTicks: number,
  shots: number,
  spreadRadians = 0,
  { rounds = 1, speed = 1 } = {},
): Gun {
  return { reloadTicks, rounds, pattern: { kind: 'fan', shots, spreadRadians, speed } };
}

export function ring(
  reloadTicks: number,
  shots: number,
  twistRadians: number,
  { rounds = 1, speed = 0.8 } = {},
): Gun {
  return { reloadTicks, rounds, pattern: { kind: 'ring', shots, twistRadians, speed } };
}

export function ray(reloadTicks: number, ticks: number, sweepRadians = 0): Gun {
  return { reloadTicks, rounds: 1, pattern: { kind: 'ray', ticks, sweepRadians } };
}

export function mortar(reloadTicks: number, radius: number, rounds = 1): Gun {
  return { reloadTicks, rounds, pattern: { kind: 'mortar', radius } };
}

export function launch(reloadTicks: number, count: number, enemy: string): Gun {
  return { reloadTicks, rounds: 1, pattern: { kind: 'launch', enemy, count } };
}

export function rocks(reloadTicks: number, count: number): Gun {
  return { reloadTicks, rounds: 1, pattern: { kind: 'rocks', count } };
}
