import type { Point } from '#engine/geometry';
import type { Hazard } from './knobs/course';

interface Who {
  seat: number;
  isPlayer: boolean;
}

type BoatEvent =
  | { type: 'gatePassed'; number: number; lapEnded: number | null; streak: number }
  | { type: 'gateMissed' }
  | { type: 'shortcutTaken'; course: string }
  | ({ type: 'buoyTouched'; streakLost: number } & Point)
  | { type: 'finished'; course: string; place: number; ticks: number }
  | { type: 'towed' }
  | ({ type: 'ranAground'; force: number } & Point)
  | { type: 'driftCharged'; stage: number }
  | { type: 'driftReleased'; stage: number }
  | { type: 'slipstreamCaught' }
  | { type: 'gustCaught' }
  | { type: 'overheated' }
  | { type: 'hornSounded' }
  | { type: 'trickUsed'; captain: string }
  | { type: 'trickReady' }
  | { type: 'blasted'; by: number }
  | { type: 'snagged'; by: Hazard['kind'] }
  | { type: 'surfed'; on: Hazard['kind'] }
  | { type: 'refitted'; refit: string };

export type RaceEvent =
  | (BoatEvent & Who)
  | { type: 'countedDown'; seconds: number }
  | { type: 'raceStarted'; course: string }
  | { type: 'timedOut' }
  | ({ type: 'boatsBumped'; seats: [number, number]; force: number } & Point)
  | ({ type: 'whaleBreached'; radius: number } & Point)
  | { type: 'signalHoisted'; signal: string }
  | { type: 'raceScored'; race: number; places: number[] }
  | { type: 'courseChanged'; race: number; course: string }
  | { type: 'regattaEnded'; winner: number; isPlayer: boolean };

export type Emit = (event: RaceEvent) => void;
