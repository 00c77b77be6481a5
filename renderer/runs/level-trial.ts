// A bot tries a level, and leaves a trail.
import type { BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import type { LevelKit, Note, Place } from '#games/levels';
import { autopilot } from './autopilot';
import { builtPlan } from './levels';

/** The same level always gets the same try. */
const SEED = 1;
const PATH_TICKS = 8;
const MOST_MISHAPS = 200;

/** What has happened since the last of these. */
export interface TrialNews {
  /** Null is a gap. */
  path: (Place | null)[];
  mishaps: Note[];
  /** Null until the end. */
  verdict: string | null;
}

/** For a level with no problems. */
export class LevelTrial {
  readonly state: BaseState;
  private readonly play;
  private mishaps = 0;

  constructor(
    private readonly game: Game,
    private readonly kit: LevelKit,
    private readonly level: unknown,
  ) {
    const { start } = builtPlan(game, kit.build(level), SEED, {}, [true]);
    this.state = game.rules.start(start);
    this.play = autopilot(game, start);
  }

  /** Plays on to the end, or until it should rest. */
  advance(shouldRest: () => boolean): TrialNews {
    const { game, kit, state, level } = this;
    const news: TrialNews = { path: [], mishaps: [], verdict: null };
    while (!this.isDone && !shouldRest()) {
      game.rules.step(state, this.play(state), (event) => {
        const text = kit.trial.mishapOf(event, state);
        if (text !== null && this.mishaps++ < MOST_MISHAPS)
          news.mishaps.push({ text, ...kit.trial.placeOf(state, level) });
      });
      if (state.tick % PATH_TICKS === 0) news.path.push(kit.trial.placeOf(state, level));
    }
    return this.isDone ? { ...news, verdict: kit.trial.verdict(state, this.mishaps) } : news;
  }

  private get isDone(): boolean {
    const { over, wonAt } = this.game.rules.status(this.state);
    return over || wonAt !== null || this.state.tick >= this.kit.trial.mostTicks;
  }
}
