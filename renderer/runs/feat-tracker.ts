import type { BaseEvent, BaseState } from '#engine/rules';
import type { Reach } from '#formats/feats';
import type { Game } from '#games/game';
import type { Feat } from '#games/goals';
import { featsWithin } from './feats';
import type { Plan } from './plan';

/** One seat's way towards one feat. `counted` holds the tick of each event that still counts. */
interface Track extends Reach {
  counted: number[];
  isSpoilt?: boolean;
}

/** For each seat, by feat. It is plain data, so a worker that replays a run can hand it on. */
export type Tracks = Record<string, Track>[];

export interface Advance {
  feat: Feat;
  seat: number;
  reach: Reach;
}

/** Follows one run, and says whenever a seat gets nearer to a feat than it has been in this run. */
export class FeatTracker {
  readonly feats: readonly Feat[];
  readonly tracks: Tracks;

  private readonly listeners = new Map<string, Feat[]>();
  private readonly heard: BaseEvent[] = [];

  constructor(
    private readonly game: Game,
    plan: Plan,
    tracks?: Tracks,
  ) {
    this.feats = featsWithin(game, plan);
    this.tracks =
      tracks ??
      plan.start.setup.players.map(() =>
        Object.fromEntries(this.feats.map(({ id }) => [id, { best: 0, found: [], counted: [] }])),
      );
    for (const feat of this.feats) {
      const { on, resetBy = [], spoiltBy = [] } = feat.measure;
      for (const type of [on, ...resetBy, ...spoiltBy])
        this.listeners.set(type, [...(this.listeners.get(type) ?? []), feat]);
    }
  }

  hear(event: BaseEvent): void {
    if (this.listeners.has(event.type)) this.heard.push(event);
  }

  /** Events are read only now, so that a feat sees a whole state and cannot break a tick. */
  afterTick(state: BaseState): Advance[] {
    const advances: Advance[] = [];
    for (const event of this.heard.splice(0)) {
      const doer = this.game.goals?.seatOf(event) ?? null;
      this.tracks.forEach((own, seat) => {
        if (doer !== null && doer !== seat) return;
        for (const feat of this.listeners.get(event.type) ?? []) {
          const reach = own[feat.id];
          if (follow(feat, reach, event, state, seat)) advances.push({ feat, seat, reach });
        }
      });
    }
    return advances;
  }

  /** All that the run has reached so far. */
  get advances(): Advance[] {
    return this.tracks.flatMap((own, seat) =>
      this.feats
        .map((feat) => ({ feat, seat, reach: own[feat.id] }))
        .filter(({ reach }) => reach.best > 0 || reach.found.length > 0),
    );
  }
}

/** True if the track went further. */
function follow(
  { measure }: Feat,
  track: Track,
  event: BaseEvent,
  state: BaseState,
  seat: number,
): boolean {
  const { kind, on, needs, among, spoiltBy, withinTicks = Infinity } = measure;
  if (track.best >= needs || track.isSpoilt) return false;
  if (event.type !== on) {
    track.counted = [];
    track.isSpoilt = spoiltBy?.includes(event.type);
    return false;
  }
  const value = measure.read(event, state, seat);
  if (!value) return false;
  if (typeof value === 'string') {
    const isNew = !track.found.includes(value) && among?.some(({ id }) => id === value) === true;
    if (isNew) track.found.push(value);
    return isNew;
  }
  if (kind === 'count')
    track.counted = [...track.counted.filter((at) => state.tick - at < withinTicks), state.tick];
  const height = kind === 'count' ? track.counted.length : value;
  if (height <= track.best) return false;
  track.best = Math.min(needs, height);
  return true;
}
