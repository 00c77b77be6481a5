export const MAX_CODE_LETTERS = 50_000;
export const MEMORY_MEGABYTES = 32;
/** About 700 calls deep, which is well inside the stack of the engine that runs QuickJS. */
export const STACK_BYTES = 128 * 1024;

// These hold for one call of a player's function.
/** QuickJS asks whether to go on after every 10,000 loops and calls. */
export const MAX_STEP_CHECKS = 200;
export const MAX_LOG_LINES = 200;
export const MAX_LOG_LETTERS = 300;

/** Work is cut into slices this long, so one that takes `STUCK_MS` on an idle computer is stuck. */
export const SLICE_MS = 40;
export const STUCK_MS = 900;
