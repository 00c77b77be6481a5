import { removeWhere } from '#engine/body';

export interface Lifetime {
  age: number;
  ticks: number;
}

/** Things that are shown for a while and then go: floating words, shock rings, banners. */
export class Fleeting<Item extends object> {
  readonly live: (Item & Lifetime)[] = [];

  /** Past the limit, the oldest gives way. */
  constructor(private readonly limit = Infinity) {}

  add(item: Item, ticks: number): void {
    if (this.live.length >= this.limit) this.live.shift();
    this.live.push({ ...item, age: 0, ticks });
  }

  step(): void {
    removeWhere(this.live, (item) => ++item.age >= item.ticks);
  }

  clear(): void {
    this.live.length = 0;
  }
}

/** 1 until the last `fadeTicks` of a life, and from there down to 0. */
export function fadeOut({ age, ticks }: Lifetime, fadeTicks: number): number {
  return Math.min(1, (ticks - age) / fadeTicks);
}
