export const TICKS_PER_SECOND = 60;
export const MAX_PLAYERS = 2;

export const MAX_HOURS = 12;
export const MAX_TICKS = MAX_HOURS * 60 * 60 * TICKS_PER_SECOND;
export const CHECKPOINT_TICKS = 10 * TICKS_PER_SECOND;

export const MAX_RUN_MEGABYTES = 24;
export const MAX_RUN_BYTES = MAX_RUN_MEGABYTES * 1024 * 1024;
/** Both as compact JSON, before any packing. */
export const MAX_CONTENT_KILOBYTES = 256;
export const MAX_SETUP_KILOBYTES = 64;
export const MAX_LEVEL_KILOBYTES = 64;

/** The people who can share one arcade. `MAX_PLAYERS` of them play at once. */
export const MAX_ROSTER = 200;
export const MAX_NAME_LENGTH = 16;
export const MAX_VARIANT_NAME_LENGTH = 32;
export const MAX_LEVEL_NAME_LENGTH = 32;
export const MAX_BIRTHDAY_NAME_LENGTH = 24;
export const MAX_CANDLES = 120;
export const BOARD_PLACES = 10;
export const HISTORY_PAGE_RUNS = 10;

/** For each game and player. Past it, the oldest moves to History. */
export const MAX_UNFINISHED_RUNS = 8;
/** In one batch. */
export const MAX_IMPORT_FILES = 20_000;
/** Of each kind. */
export const MAX_CREATIONS = 500;
/** Players' answers to the lessons' exercises, which are kept as code and go only with their player. */
export const MAX_ANSWERS = MAX_ROSTER * 10;
export const MAX_CREATION_KILOBYTES = 400;
/** Unpacked. A larger arcade moves as its folder. */
export const MAX_BACKUP_MEGABYTES = 500;
export const MAX_BACKUP_BYTES = MAX_BACKUP_MEGABYTES * 1024 * 1024;
export const MAX_BACKUP_FILES = 100_000;

/** How many of a player's runs on one board their chart shows. */
export const CAREER_POINTS = 120;
