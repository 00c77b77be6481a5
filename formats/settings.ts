import * as z from 'zod';
import { MAX_BIRTHDAY_NAME_LENGTH, MAX_CANDLES } from './limits';
import { slug } from './run';
import type { StoreFormat } from './store-format';

const share = z.number().min(0).max(1);
const control = z.string().regex(/^[\w+-]{1,32}$/);

/** Which of an action's bindings: one player's keys, a pad, or either half of a shared keyboard. */
export type Scheme = 'keys' | 'pad' | 'shared1' | 'shared2';

const assists = z.object({
  autoFire: z.boolean(),
  aimHelp: z.boolean(),
  steeringHelp: z.boolean(),
  endless: z.boolean(),
});
export type Assists = z.infer<typeof assists>;

/** Where a standard control is on a pad without the standard layout. */
const padSource = z.object({
  kind: z.enum(['button', 'axis']),
  index: z.int().min(0).max(63),
  /** The reading when let go, and when fully pressed. */
  rest: z.number().min(-4).max(4),
  full: z.number().min(-4).max(4),
});
export type PadSource = z.infer<typeof padSource>;

const gameSpeed = z.number().min(0.5).max(1);
/** Only what differs from the defaults, keyed `game/scheme/action`. Null is an empty slot. */
const bindings = z.record(z.string().max(100), z.tuple([control.nullable(), control.nullable()]));

/** The settings that each player has their own of. */
export const preferencesSchema = z.object({ assists, gameSpeed, bindings });
export type Preferences = z.infer<typeof preferencesSchema>;

const birthday = z.object({
  name: z.string().min(1).max(MAX_BIRTHDAY_NAME_LENGTH),
  candles: z.int().min(1).max(MAX_CANDLES),
});
export type Birthday = z.infer<typeof birthday>;

export const settingsSchema = z.object({
  masterVolume: share,
  musicVolume: share,
  effectsVolume: share,
  muted: z.boolean(),
  soundCaptions: z.boolean(),
  fullscreen: z.boolean(),
  shake: share,
  reducedMotion: z.enum(['system', 'on', 'off']),
  highContrast: z.boolean(),
  textScale: z.number().min(1).max(2),
  rumble: z.boolean(),
  deadZone: z.number().min(0.05).max(0.6),
  /** This and `bindings` are the first player's. */
  gameSpeed,
  /** The first player's, and those of a visitor who joins in. */
  assists: z.tuple([assists, assists]),
  hiddenGames: z.array(slug).max(100),
  allLessonsOpen: z.boolean(),
  /** Opens all that feats would. */
  allPicksOpen: z.boolean().default(false),
  /** Null leaves a game that celebrates one with its own. */
  birthday: birthday.nullable().default(null),
  bindings,
  /** By `Gamepad.id`, then by standard control. */
  padLayouts: z.record(z.string().max(200), z.record(control, padSource)),
});
export type Settings = z.infer<typeof settingsSchema>;

export const NO_ASSISTS: Assists = {
  autoFire: false,
  aimHelp: false,
  steeringHelp: false,
  endless: false,
};

export const DEFAULT_SETTINGS: Settings = {
  masterVolume: 0.8,
  musicVolume: 0.6,
  effectsVolume: 0.8,
  muted: false,
  soundCaptions: false,
  fullscreen: false,
  shake: 0.7,
  reducedMotion: 'system',
  highContrast: false,
  textScale: 1,
  rumble: true,
  deadZone: 0.25,
  gameSpeed: 1,
  assists: [NO_ASSISTS, NO_ASSISTS],
  hiddenGames: [],
  allLessonsOpen: false,
  allPicksOpen: false,
  birthday: null,
  bindings: {},
  padLayouts: {},
};

export const DEFAULT_PREFERENCES = firstPreferences(DEFAULT_SETTINGS);

export function firstPreferences(settings: Settings): Preferences {
  return {
    assists: settings.assists[0],
    gameSpeed: settings.gameSpeed,
    bindings: settings.bindings,
  };
}

export function withFirstPreferences(settings: Settings, preferences: Preferences): Settings {
  return { ...settings, ...preferences, assists: [preferences.assists, settings.assists[1]] };
}

export const SETTINGS: StoreFormat<Settings> = {
  name: 'settings',
  format: 2,
  schema: settingsSchema,
  defaults: DEFAULT_SETTINGS,
  upgrades: { 1: (fields) => fields },
};
