// Bots play a game's main mode over many seeds. Only ticks are counted, so any machine agrees.
import type { Style } from '#engine/bot';
import { SKILLS } from '#engine/bot';
import { canonicalJson } from '#engine/hash';
import type { BaseEvent, BaseState } from '#engine/rules';
import type { Stats } from '#formats/run';
import type { Game } from '#games/game';
import { autopilot } from '#runs/autopilot';
import { buildStart } from '#runs/setup';

export const MINUTE_TICKS = 3600;
const LONGEST_TICKS = 30 * MINUTE_TICKS;
/** Games are tuned on small seeds, and measured on these. */
export const FIRST_SEED = 9001;

/** What the bench needs to know of one game. */
export interface DepthProbe<State = BaseState, Event = BaseEvent> {
  /** False for a game that has only figures of its own. */
  hasArc: boolean;
  /** After each tick: the enemies, bosses, hazards, events and places that it brought into view. */
  shown?(state: State, events: readonly Event[]): Iterable<string>;
  /** After each tick: what the seed has just dealt, such as cards on offer, an event or a route. */
  dealt?(state: State, events: readonly Event[]): Iterable<string>;
  /** How many different names `shown` and `dealt` can give in all. */
  catalogueSize?: number;
  /** Figures that only this game has, by the name that `--only` takes. */
  own?: Record<string, (lab: Lab<State, Event>) => void>;
}

export interface Trial<State = BaseState, Event = BaseEvent> {
  skill: keyof typeof SKILLS;
  mode?: string;
  /** By setup key, such as `{ difficulty: 'hard', ship: 'nova' }`. */
  picks?: Record<string, string>;
  style?: Style;
  /** A policy to play in the bot's place, made afresh for each run. */
  player?: () => ReturnType<typeof autopilot>;
  /** Made afresh for each run, and called after each tick. */
  watcher?: () => (state: State, events: readonly Event[]) => void;
}

export interface Outcome<State = BaseState> {
  score: number;
  ticks: number;
  wonAt: number | null;
  stats: Stats;
  lastState: State;
  /** These three stop at the victory. */
  longestLullTicks: number;
  shown: Set<string>;
  dealt: Set<string>;
}

export class Lab<State = BaseState, Event = BaseEvent> {
  private readonly played = new Map<string, Outcome<State>[]>();

  constructor(
    readonly game: Game,
    readonly probe: DepthProbe<State, Event>,
    readonly seeds: number,
  ) {}

  /** One outcome for each seed. A trial that two figures need is played once. */
  play(trial: Trial<State, Event>): Outcome<State>[] {
    const playAll = () =>
      Array.from({ length: this.seeds }, (_, place) => this.playOne(trial, FIRST_SEED + place));
    if (trial.player || trial.watcher) return playAll();
    const initial = Object.fromEntries(
      this.game.setupFields.map((each) => [each.key, each.initial]),
    );
    const key = canonicalJson({ ...trial, picks: { ...initial, ...trial.picks } });
    if (!this.played.has(key)) this.played.set(key, playAll());
    return this.played.get(key);
  }

  private playOne(trial: Trial<State, Event>, seed: number): Outcome<State> {
    const { game, probe } = this;
    const { mode, picks = {}, skill, style } = trial;
    const start = buildStart(game, seed, { mode, shared: picks, players: [picks] });
    const state = game.rules.start(start);
    const play = trial.player?.() ?? autopilot(game, start, SKILLS[skill], style);
    const watch = trial.watcher?.();
    const [shown, dealt, events] = [new Set<string>(), new Set<string>(), []];
    const emit = (event) => events.push(event);
    let [lastNewTick, longestLullTicks] = [0, 0];
    let status = game.rules.status(state);
    while (!status.over && state.tick < LONGEST_TICKS) {
      events.length = 0;
      game.rules.step(state, play(state), emit);
      watch?.(state, events);
      if (status.wonAt === null) {
        const known = shown.size;
        for (const name of probe.shown?.(state, events) ?? []) shown.add(name);
        for (const name of probe.dealt?.(state, events) ?? []) dealt.add(name);
        longestLullTicks = Math.max(longestLullTicks, state.tick - lastNewTick);
        if (shown.size > known) lastNewTick = state.tick;
      }
      status = game.rules.status(state);
    }
    const { score, wonAt } = status;
    const stats = game.rules.stats?.(state) ?? {};
    const ending = { score, ticks: state.tick, wonAt, stats, lastState: state };
    return { ...ending, longestLullTicks, shown, dealt };
  }
}
