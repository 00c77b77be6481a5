import type { Trick } from '../../rules/content';

export function fanOf(weapon: string, count: number, spreadRadians: number): Trick['does'] {
  return { kind: 'volley', weapon, count, spreadRadians, turnRadians: 0 };
}

export function ringOf(weapon: string, count: number): Trick['does'] {
  return fanOf(weapon, count, 6.28);
}
