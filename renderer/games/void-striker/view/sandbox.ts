import type { PlayerInput } from '#engine/input';
import { idleInput } from '#engine/input';
import type { Painter } from '#stage/painter';
import { ARCADE } from '../content/modes';
import type { GameEvent } from '../rules/events';
import { placeOf } from '../rules/schema/index';
import { addEnemy } from '../rules/spawning';
import { start } from '../rules/start';
import { step } from '../rules/step';
import type { Enemy } from '../rules/world';
import { Battle } from './battle';

/** The real rules, with content of their own, in a break between waves that never ends. */
export class Sandbox {
  readonly world = start({
    content: structuredClone(ARCADE),
    setup: { difficulty: 'normal', players: [{ ship: 'striker', endless: true }] },
    seed: 1,
    revision: 1,
  });
  readonly ship = this.world.ships[0];
  private readonly battle = new Battle();

  constructor() {
    Object.assign(this.world.wave, { number: 1, step: 0, breakTicks: Infinity });
    this.world.content.pickups.chance = 0;
    this.battle.reset(this.world);
  }

  /** An enemy that stays where it is put, and is worth nothing. */
  addTarget(id: string, x: number, y: number): Enemy {
    const target = addEnemy(this.world, placeOf(this.world.content.enemies, id), { x, y }, Math.PI);
    return Object.assign(target, { speed: 0, isWorthless: true });
  }

  step(hands: Partial<PlayerInput> = {}): GameEvent[] {
    const events: GameEvent[] = [];
    step(this.world, [{ ...idleInput(), ...hands }], (event) => events.push(event));
    this.battle.afterTick(this.world, events);
    return events;
  }

  draw(painter: Painter, blend: number): void {
    this.battle.draw(painter, this.world, blend);
  }
}
