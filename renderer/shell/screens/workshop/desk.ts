import type { Path, WorkshopGuide } from '#games/workshop';
import type { Bench } from './bench';

/** What every control in the workshop's panel is given. */
export interface Desk {
  bench: Bench;
  guide: WorkshopGuide;
  /** Opens the page that a part is on, unfolds the way to it, and gives it the focus. */
  goTo(path: Path): void;
}
