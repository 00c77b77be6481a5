import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TAU } from '#engine/trig';
import { KEPT_FRAMES, Painter } from './painter';

/** Its bitmaps remember how their art was moved. */
class StandInCanvas {
  shift = [0, 0];
  constructor(
    public width,
    public height,
  ) {}
  getContext = () => ({ translate: (...by) => (this.shift = by), scale() {}, rotate() {} });
  transferToImageBitmap() {
    const { width, height, shift } = this;
    return { width, height, shift, close: vi.fn() };
  }
}

let [painter, drawn, now] = [null, [], 0];

beforeEach(() => {
  [drawn, now] = [[], 0];
  vi.stubGlobal('OffscreenCanvas', StandInCanvas);
  vi.stubGlobal('performance', { now: () => now });
  const drawImage = (image, x, y) => drawn.push({ image, x, y });
  painter = new Painter({ drawImage }, { width: 100, height: 100 }, 1);
});
afterEach(() => vi.unstubAllGlobals());

/** Each heading takes 5 ms to paint. */
const slowSprite = (rotations?) => ({ width: 9, height: 9, rotations, paint: () => (now += 5) });

test('a frame that has baked enough borrows a near heading, and a late one borrows any', () => {
  const sprite = slowSprite(24);
  painter.beginFrame(8);
  const first = painter.imageOf(sprite, 0);
  expect(painter.imageOf(sprite, TAU / 24)).toBe(first);
  expect(painter.isUnfinished).toBe(true);
  const opposite = painter.imageOf(sprite, TAU / 2);
  expect(opposite).not.toBe(first);
  expect(painter.imageOf(sprite, TAU * 0.3)).toBe(opposite);

  painter.beginFrame(now + 8);
  expect(painter.imageOf(sprite, TAU / 24)).not.toBe(first);
  expect(painter.isUnfinished).toBe(false);
});

test('what turns is freed when it is no longer drawn, and scenery is kept', () => {
  const [boss, hero, floor] = [slowSprite(8), slowSprite(8), slowSprite()];
  const images = [boss, hero, floor].map((sprite) => painter.imageOf(sprite));
  for (let frame = 0; frame < KEPT_FRAMES * 2; frame++) {
    painter.beginFrame(Infinity);
    painter.blit(hero, 0, 0);
  }
  expect(images.map(({ close }) => close.mock.calls.length)).toEqual([1, 0, 0]);
  expect(painter.imageOf(boss)).not.toBe(images[0]);
});

test.each([-3.3, -0.01, 0, 7.12, 7.9])(
  'a smooth copy at %d is within an eighth of a pixel',
  (x) => {
    painter.blitSmooth(slowSprite(), x, -x);
    const [{ image, x: left, y: top }] = drawn;
    expect([left, top].every(Number.isInteger)).toBe(true);
    expect(Math.abs(left + image.width / 2 + image.shift[0] - x)).toBeLessThanOrEqual(1 / 8);
    expect(Math.abs(top + image.height / 2 + image.shift[1] + x)).toBeLessThanOrEqual(1 / 8);
  },
);
