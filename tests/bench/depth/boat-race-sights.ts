// What a regatta shows its player, when, and what goes wrong for them.
import { courseOf } from '#games/boat-race/rules/world';

const MISHAPS = ['buoyTouched', 'gateMissed', 'snagged', 'ranAground', 'towed'];

export function catalogueOf({ courses, regatta }) {
  return courses.length + regatta.signals.length + regatta.refits.length;
}

export class Sights {
  /** The courses and signals that it has brought, and the refits that the player has taken. */
  readonly dealt = new Set<string>();
  longestLullTicks = 0;
  mishaps = 0;
  private lastNewTick = 0;

  constructor(private readonly world) {}

  /** Only a course or a signal counts as new, though a course shows its hazards one by one. */
  hear(event) {
    if (event.type === 'raceStarted') this.see(`course ${courseOf(this.world).id}`);
    if (event.type === 'signalHoisted') this.see(`signal ${event.signal}`);
    if (event.type === 'regattaEnded') this.see(null);
    if (!event.isPlayer) return;
    if (event.type === 'refitted') this.dealt.add(`refit ${event.refit}`);
    this.mishaps += Number(MISHAPS.includes(event.type));
  }

  private see(name: string | null) {
    if (name) this.dealt.add(name);
    this.longestLullTicks = Math.max(this.longestLullTicks, this.world.tick - this.lastNewTick);
    this.lastNewTick = this.world.tick;
  }
}
