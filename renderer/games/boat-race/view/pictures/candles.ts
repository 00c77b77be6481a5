import type { Point } from '#engine/geometry';
import { memoise } from '#stage/sprite';

/** `x` and `y` are where it stands on the cake. */
interface Candle extends Point {
  scale: number;
}

/** The top tier's lid, less a margin. */
const LID = { y: -36, across: 54, down: 10 };
/** The ledge of the tier below, which takes those that the lid has no room for. */
const LEDGE = { y: 23, across: 82, down: 16 };
const IN_A_ROW = 12;
const ON_THE_LID = 40;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** From the back to the front. A child's few stand where each can be counted. */
export const candlesFor = memoise((count: number): readonly Candle[] => {
  if (count <= IN_A_ROW) {
    return Array.from({ length: count }, (_, index) => ({
      x: (index - (count - 1) / 2) * Math.min(16, 112 / count),
      y: LID.y - 4 + (index % 2) * 8,
      scale: 1,
    }));
  }
  const scale = Math.max(0.55, 1.05 - count / 110);
  const onLedge = count > ON_THE_LID ? Math.round(count * 0.3) : 0;
  const onLid = count - onLedge;
  const lid = Array.from({ length: onLid }, (_, index) => {
    const [reach, radians] = [Math.sqrt((index + 0.5) / onLid), index * GOLDEN_ANGLE];
    const x = Math.cos(radians) * reach * LID.across;
    return { x, y: LID.y + Math.sin(radians) * reach * LID.down, scale };
  });
  const ledge = Array.from({ length: onLedge }, (_, index) => {
    const across = (2 * index) / (onLedge - 1) - 1;
    return {
      x: across * LEDGE.across,
      y: LEDGE.y + Math.sqrt(1 - across ** 2) * LEDGE.down,
      scale,
    };
  });
  return [...lid, ...ledge].sort((a, b) => a.y - b.y);
});
