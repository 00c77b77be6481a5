import { expect, test } from 'vitest';
import { PAD } from '#engine/controls';
import { MAPPED_CONTROLS, PadMapper, SKIP_MS } from './pad-mapper';
import { readPad } from './pad-reading';

const HAT_REST = 9 / 7;

/** A person at the mapping screen. Axis 2 is a trigger, which reads 0 until its first pull. */
function sitting() {
  const pad = {
    mapping: '',
    axes: [0, 0, 0, HAT_REST],
    buttons: [0, 0, 0].map((value) => ({ value })),
  };
  let now = 0;
  const mapper = new PadMapper(structuredClone(pad), now);
  const wait = (ms) => {
    for (const until = now + ms; now < until; now += 16) mapper.read(structuredClone(pad), now);
  };
  const move = (axis, ...values) => {
    for (const value of values) {
      pad.axes[axis] = value;
      wait(32);
    }
    wait(200);
  };
  const press = (button) => {
    for (const value of [1, 0]) {
      pad.buttons[button].value = value;
      wait(200);
    }
  };
  const skipTo = (control) => {
    while (mapper.wanted !== control) mapper.skip(now);
  };
  const pushed = () =>
    [...readPad(pad, 0.25, mapper.layout)].flatMap(([name, level]) => (level > 0 ? [name] : []));
  wait(200);
  return { mapper, wait, move, press, skipTo, pushed };
}

test('a trigger on an axis is learnt in one pull, and its release answers nothing more', () => {
  const { mapper, move, skipTo, pushed } = sitting();
  skipTo(PAD.leftTrigger);
  move(2, 0.2, 1, 1, 0.4, 0, -0.6, -1);
  expect(mapper.layout).toEqual({
    [PAD.leftTrigger]: { kind: 'axis', index: 2, rest: -1, full: 1 },
  });
  expect([mapper.wanted, mapper.isHeld, pushed()]).toEqual([PAD.rightTrigger, false, []]);
});

test('a half pull, which leaves a trigger at -1, does not hang', () => {
  const { mapper, move, wait, skipTo } = sitting();
  skipTo(PAD.leftTrigger);
  move(2, 0.1, -1);
  wait(3000);
  move(2, 0, 1, 0, -1);
  expect(mapper.layout[PAD.leftTrigger]).toMatchObject({ rest: -1, full: 1 });
});

test('a stick that is held too long is asked for again', () => {
  const { mapper, move, wait, skipTo } = sitting();
  skipTo(PAD.leftStickLeft);
  move(0, -1);
  wait(3000);
  move(0, 0);
  move(0, -1, 0);
  move(0, 1, 0);
  expect(Object.values(mapper.layout).map(({ rest, full }) => [rest, full])).toEqual([
    [0, -1],
    [0, 1],
  ]);
});

test('one button stands for one control, and the first one skips', () => {
  const { mapper, press } = sitting();
  for (const button of [2, 0, 0]) press(button);
  expect([mapper.wanted, mapper.takenBy]).toEqual([PAD.x, PAD.b]);
  press(2);
  expect([mapper.wanted, Object.keys(mapper.layout)]).toEqual([PAD.y, [PAD.a, PAD.b]]);
});

test('a hat switch is learnt as a D-pad, diagonals included', () => {
  const { move, skipTo, pushed } = sitting();
  skipTo(PAD.up);
  for (const value of [-1, 1 / 7, 5 / 7, -3 / 7]) move(3, value, HAT_REST);
  const read = (value) => (move(3, value), pushed());
  expect([HAT_REST, -1, -5 / 7, 1].map(read)).toEqual([
    [],
    [PAD.up],
    [PAD.up, PAD.right],
    [PAD.up, PAD.left],
  ]);
});

test('left alone, it comes to an end', () => {
  const { mapper, wait } = sitting();
  wait(MAPPED_CONTROLS.length * (SKIP_MS + 32));
  expect(mapper.wanted).toBeUndefined();
});
