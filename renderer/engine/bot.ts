import type { PlayerInput } from './input';

/** How human a bot is. Three levels measure each game's difficulty curve. */
export interface Skill {
  /** How long it carries on with its last plan before it looks again. */
  reactionTicks: number;
  /** How far its aim or steering may stray. */
  wobbleRadians: number;
}

export const SKILLS = {
  novice: { reactionTicks: 28, wobbleRadians: 0.35 },
  regular: { reactionTicks: 14, wobbleRadians: 0.15 },
  expert: { reactionTicks: 4, wobbleRadians: 0.03 },
} as const satisfies Record<string, Skill>;

/** How a bot leans, for measuring whether a game's choices and risks matter. */
export interface Style {
  picks?: 'best' | 'random';
  risk?: 'safe' | 'usual' | 'greedy';
}

export interface BotOptions {
  player: number;
  skill: Skill;
  style?: Style;
  /** For the bot's own generator: drawing from the game's would change the game. */
  seed: number;
}

/** Plays through the same five numbers as a person does. */
export interface Bot<State> {
  play(state: Readonly<State>): PlayerInput;
}
