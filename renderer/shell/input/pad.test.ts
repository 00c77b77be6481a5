import { afterEach, beforeEach, expect, test } from 'vitest';
import { familyOf, labelOf } from './labels';
import { Pad } from './pad';
import { onPress } from './presses';

let heard, stop, pads;
beforeEach(() => {
  heard = [];
  pads = [0, 1].map((index) => new Pad({ id: 'One model', index }));
  stop = onPress('menus', ({ binding, device }) => heard.push([device.place.index, binding]) > 0);
});
afterEach(() => stop());

/** `down` gives what each pad holds at a time in milliseconds. */
function poll(until, down) {
  for (let now = 0; now < until; now += 16) {
    pads.forEach((pad, index) => {
      const levels = ['Pad0', 'Pad1', 'Pad9', 'Pad13'].map((each) => [
        each,
        +(down(index, now) === each),
      ]);
      pad.take(new Map(levels), now, [pads[1 - index]]);
    });
  }
}

test.each([0, 16, 48])('a copy that trails by %i ms is heard once, repeats included', (lag) => {
  poll(700, (index, now) => now >= index * lag && now < 450 + index * lag && 'Pad13');
  expect(heard).toEqual([
    [0, 'Pad13'],
    [0, 'Pad13'],
  ]);
});

test('a copy with its face buttons swapped does not also go back', () => {
  poll(100, (index) => ['Pad0', 'Pad1'][index]);
  expect(heard).toEqual([[0, 'Pad0']]);
});

test('one person’s quick taps are all heard, and so is a second person', () => {
  poll(400, (index, now) => (index === 0 ? now < 160 && now % 64 < 32 : now > 300) && 'Pad9');
  expect(heard.map(([index]) => index)).toEqual([0, 0, 0, 1]);
});

test('two seated players who press together both reach the game', () => {
  for (const pad of pads) pad.isSeated = true;
  poll(10, () => 'Pad0');
  expect(pads.map((pad) => pad.wasPressed('Pad0'))).toEqual([true, true]);
});

test.each([
  ['Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)', 'A', 'RT'],
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'Cross', 'R2'],
  ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', 'B', 'ZR'],
])('%s is labelled as it is printed', (id, ...labels) => {
  expect(['Pad0', 'Pad7'].map((binding) => labelOf(binding, familyOf(id)))).toEqual(labels);
});
