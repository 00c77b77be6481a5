/** WCAG's general flash: a rise and a fall, each of this much relative luminance. */
const SWING = 0.1;
const FRAMES_A_SECOND = 60;
const ALLOWED_FLASHES = 3;

/** The frames at which one cell's brightness has swung the other way. */
function swingsOf(levels: number[]) {
  const swings = [];
  let [low, high, way] = [levels[0], levels[0], 0];
  levels.forEach((level, frame) => {
    [low, high] = [Math.min(low, level), Math.max(high, level)];
    const turned =
      way <= 0 && level - low >= SWING ? 1 : way >= 0 && high - level >= SWING ? -1 : 0;
    if (turned === 0) return;
    [low, high, way] = [level, level, turned];
    swings.push(frame);
  });
  return swings;
}

/** The largest share of the screen that flashes more than three times in any one second. */
export function flashingShare(frames: number[][]) {
  const cells = frames[0].map((_, cell) => swingsOf(frames.map((frame) => frame[cell])));
  const shares = frames.map((_, from) => {
    const within = (frame) => frame >= from && frame < from + FRAMES_A_SECOND;
    const flashing = cells.filter((swings) => swings.filter(within).length > ALLOWED_FLASHES * 2);
    return flashing.length / cells.length;
  });
  return Math.max(...shares);
}
