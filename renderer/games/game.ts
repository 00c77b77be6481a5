import type { Stats } from '#formats/run';
import type { Birthday } from '#formats/settings';
import type { Bot, BotOptions } from '#engine/bot';
import type { BotKit } from '#engine/bot-kit';
import type { Controls } from '#engine/controls';
import type { PlayerInput } from '#engine/input';
import type { PaintJob } from '#engine/paint-jobs';
import type { BaseEvent, BaseSetup, BaseState, Rules } from '#engine/rules';
import type { DailyTable, Twist } from '#engine/twist';
import type { Lesson } from '#stage/lesson';
import type { Presentation } from '#stage/view';
import type { Goals } from './goals';
import type { Editor } from './editor';
import type { LevelKit } from './levels';
import type { WorkshopGuide } from './workshop';

export interface Option {
  value: string;
  name: string;
  /** One short sentence. */
  blurb: string;
  /** Bars from 0 to 1, for options that trade one thing for another. */
  ratings?: Record<string, number>;
  /** A word on the card's corner, such as its rarity. */
  tag?: { label: string; colour: string };
}

/** One row of pictures on the set-up screen. The pick is stored in the setup under `key`. */
export interface SetupField {
  key: string;
  label: string;
  options: readonly Option[];
  initial: string;
  /** `board` is shared and splits the boards. `player` is each player's own, and only a column. */
  scope: 'board' | 'player';
  /** The modes that offer it, if not all. In the others the setup holds `initial`. */
  modes?: readonly string[];
}

/** A pick made during a run. It reaches the rules as the player's `choice` on the next tick. */
export interface Offer {
  title: string;
  /** Names the options' pictures. */
  field: string;
  options: readonly (Option & { choice: number })[];
  current?: string;
  /** A button beside the cards, such as a reroll. */
  extra?: { label: string; choice: number };
}

/** One thing that a player has gained in a run. `field` and `value` name its picture. */
export type BuildPart = Option & { field: string };

/** How runs and variants of format 1 become content. It fills in what those rules had in code. */
export interface Format1<Content> {
  /** Each mode's tuning as it was released, which is what its first edition's boards hold. */
  tunings: Record<string, unknown>;
  /** Its argument comes from a file. It may throw, and what it gives is checked. */
  content(tuning: unknown, mode: string): Content;
  setup?(setup: Record<string, unknown>): Record<string, unknown>;
}

/** A run that ships with a game. It plays the mode's present content, so it need not carry it. */
export interface AuthorRun<Setup = BaseSetup> {
  setup: Setup;
  seed: number;
  ticks: number;
  /** As `packTape` gives them. */
  inputs: string;
}

/** A lesson as the menus know it, before its text and scene are loaded. */
export interface LessonEntry {
  id: string;
  title: string;
  blurb: string;
  /**
   * It opens when this tally, counted across runs, reaches `at`, and without one is open from the
   * start. `hint` is like "Make 5 kills".
   */
  unlock?: { tally: string; at: number; hint: string };
  /** Shows it on the HUD as a padlocked badge with this label. */
  badge?: string;
}

/** Help that changes a player's input before it is recorded, so that the rules never know. */
export interface AssistFilters<State> {
  autoFire?(input: PlayerInput, state: Readonly<State>, player: number): void;
  aimHelp?(input: PlayerInput, state: Readonly<State>, player: number): void;
  steeringHelp?(input: PlayerInput, state: Readonly<State>, player: number): void;
}

/** All that the shell knows of a game. */
export interface Game<
  State extends BaseState = BaseState,
  Content = unknown,
  Setup extends BaseSetup = BaseSetup,
  Event extends BaseEvent = BaseEvent,
> {
  id: string;
  name: string;
  tagline: string;
  /** For a game that celebrates someone. Its presentation has `celebrate`, and a picture of the field `birthday`. */
  birthday?: { usual: Birthday; tagline(name: string): string };
  /** The cabinet's light, and the accent of this game's menus. It must be bright on near-black. */
  colour: string;
  /** What each player wears, if not the arcade's own colours. The menus mark their seats so. */
  seatColours?: readonly string[];
  rules: Rules<State, Content, Setup, Event>;
  setupFields: readonly SetupField[];
  controls: Controls<State>;
  assists: AssistFilters<State>;
  createBot(options: BotOptions): Bot<State>;

  /** The heading of a board's score column. */
  scoreLabel: string;
  formatScore(score: number): string;
  /** What a run is measured by where its score only breaks ties, as a regatta is by its points. */
  measure?(stats: Stats): { value: number; words: string } | null;
  /** A board's detail column, such as "Wave 7 · 112 kills · Nova". */
  describe(stats: Stats): string;
  /** For a game whose unfinished runs have no rank: how much of the way one got, from 0 to 1. */
  shareDone?(stats: Stats): number;
  /** The heading of the results, such as "Overrun" or "Gold medal". */
  verdict(state: Readonly<State>): string;
  /** The few events that are marked on a replay's timeline. */
  milestone(event: Event): { label: string; kind: 'progress' | 'setback' } | null;
  /** The lesson tally that an event adds to, if any. */
  tally(event: Event): { tally: string; amount: number } | null;

  /** Shown in the pause menu. Picking resumes play. */
  pauseOffer?(state: Readonly<State>, player: number): Offer;
  /**
   * While this is not null, live play waits for that player's pick, which must make it null or new.
   * The rules themselves never wait for ever.
   */
  pendingOffer?(state: Readonly<State>, player: number): Offer | null;
  /** What a player has gathered so far, for the pause screen and the results. */
  build?(state: Readonly<State>, player: number): BuildPart[];
  /** The heading over it, if not "Build". */
  buildLabel?: string;
  /** A move that would help just now. The shell shows it with that player's own controls. */
  tip?(state: Readonly<State>, player: number): { label: string; actions: string[] } | null;
  /** A button at the top centre, which presses one of player 1's actions. */
  hudButton?(state: Readonly<State>): { label: string; action: string };
  /** The modes in which its view draws `frame.ghost`. */
  ghostModes?: readonly string[];
  /** The author's own run for a mode and its shared picks, where there is one, to race as a ghost. */
  authorRun?(mode: string, setup: Setup): (() => Promise<AuthorRun<Setup>>) | null;

  goals?: Goals<Event>;
  /** Each has a picture of the field `paint`, as have the usual colours, whose value is empty. */
  paints?: readonly PaintJob[];

  dailies: readonly DailyTable[];
  /** Its setup's schema must allow a `twist`. */
  twists?: readonly Twist<Content>[];
  format1?: Format1<Content>;

  /** Workshop variants that come with the game. */
  variants: readonly { name: string; blurb: string; mode: string; content: Content }[];
  /** For each mode, where a regular bot with endless lives meets the heaviest scene to draw. */
  busiest: Record<string, { seed: number; tick: number }>;
  lessons: readonly LessonEntry[];
  /** Lets players write bots for it. */
  loadBotKit?(): Promise<BotKit<State>>;
  /** Lets players make levels for it. A game has both or neither. */
  loadLevels?(): Promise<LevelKit<unknown, Content, State, Event>>;
  loadEditor?(): Promise<Editor<unknown, Content>>;
  /** Without it, the workshop has only the knobs' own labels to go by. */
  loadWorkshop?(): Promise<WorkshopGuide<Content>>;
  loadLessons(): Promise<Record<string, Lesson>>;
  loadPresentation(): Promise<Presentation<State, Event>>;
}
