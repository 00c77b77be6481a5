import type { Point } from '#engine/geometry';
import { fillBox } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { recordOf } from '../../rules/lookups';
import type { World } from '../../rules/world';
import { familySign, SMALL_GOLDEN_FRAMES } from '../sprites';

const PITCH = 10;
const SAUCER_ROOM = 20;

/** One lamp for each set, in a row that leads to the golden saucer. `y` is the row's middle. */
export function drawLamps(
  painter: Painter,
  { content, lamps }: World,
  { x, y }: Point,
  width: number,
): void {
  const count = content.sets?.lamps ?? 0;
  if (count === 0) return;
  const pitch = Math.min(PITCH, (width - SAUCER_ROOM) / count);
  for (let lamp = 0; lamp < count; lamp++) {
    const [family, middle] = [lamps.at(lamp), x + lamp * pitch + 3.5];
    if (family) painter.blit(familySign(recordOf(content.families, family)), middle, y);
    else
      fillBox(painter, { x: middle - 2, y: y - 2, width: 4, height: 4 }, 'rgba(255,255,255,0.2)');
  }
  painter.faded(lamps.length === count ? 1 : 0.45, () =>
    painter.blit(SMALL_GOLDEN_FRAMES[0], x + count * pitch + 9, y),
  );
}
