import { expect, test } from 'vitest';
import { play, scenario, standStill } from '#tests/scenarios/zombies';
import { idleInput } from '#engine/input';
import { assists, controls, tip } from './controls';
import { zombies } from './index';
import { buttonFor, BUTTONS } from './rules/weapons';

/** Hands that hold these keys, buttons or stick directions, by their default bindings. */
function holding(bindings, pointer = null, pointerMoved = false) {
  const isHeld = (id) =>
    [...controls.actions[id].keys, ...controls.actions[id].pad].some((binding) =>
      bindings.includes(binding),
    );
  return {
    strength: (id) => Number(isHeld(id)),
    wasPressed: isHeld,
    pointer,
    pointerMoved,
    device: 'keys',
  };
}

const world = scenario('...\n.P.\n...');
const read = (...args) => controls.reader(0).read(holding(...args), world);

test('WASD moves, the mouse aims and the left button fires', () => {
  expect(read(['KeyW', 'KeyD'])).toMatchObject({ moveX: 32, moveY: -32, buttons: 0 });
  expect(read(['KeyS', 'KeyA'])).toMatchObject({ moveX: -32, moveY: 32 });
  expect(read(['Mouse0'], { x: 60, y: 500 })).toMatchObject({ aim: 512, buttons: BUTTONS.fire });
});

test('the arrows and the right stick aim and fire', () => {
  expect(read(['ArrowLeft', 'ArrowUp'])).toMatchObject({ aim: 1280, buttons: BUTTONS.fire });
  expect(read(['Axis3+'])).toMatchObject({ aim: 512, buttons: BUTTONS.fire });
});

test('a resting mouse does not take the aim back from the arrows', () => {
  const [reader, pointer] = [controls.reader(0), { x: 60, y: 500 }];
  const turns = [holding(['ArrowLeft'], pointer), holding([], pointer), holding([], pointer, true)];
  expect(turns.map((hands) => reader.read(hands, world).aim)).toEqual([1024, 1024, 512]);
});

test('1 to 5, the wheel and the bumpers change weapon', () => {
  const buttonsOf = (binding) => read([binding]).buttons;
  expect([1, 2, 3, 4, 5].map((digit) => buttonsOf(`Digit${digit}`))).toEqual(
    [0, 1, 2, 3, 4].map(buttonFor),
  );
  expect(['WheelDown', 'Pad5'].map(buttonsOf)).toEqual([BUTTONS.next, BUTTONS.next]);
  expect(['WheelUp', 'Pad4'].map(buttonsOf)).toEqual([BUTTONS.previous, BUTTONS.previous]);
});

test('the roll is on the right button, F and the left trigger, and is taught until it is used', () => {
  for (const binding of ['Mouse2', 'KeyF', 'Pad6'])
    expect(read([binding]).buttons).toBe(BUTTONS.roll);
  const pressed = scenario('P.z');
  expect(tip(pressed, 0).actions).toEqual(['roll']);
  pressed.players[0].rolls = 2;
  expect(tip(pressed, 0)).toBeNull();
});

test('a shot fired on the run passes through the pointer', () => {
  const open = scenario(`P${'.'.repeat(19)}\n${`${'.'.repeat(20)}\n`.repeat(9)}`);
  const pointer = { x: 611, y: 287 };
  play(open, 1, controls.reader(0).read(holding(['Mouse0', 'KeyS'], pointer), open));
  const [{ x, y, vx, vy }] = open.shots;
  expect(Math.abs(y + ((pointer.x - x) * vy) / vx - pointer.y)).toBeLessThan(1.2);
});

test('the assists help only with zombies that are in sight', () => {
  const helped = (drawing) => {
    const [input, seen] = [idleInput(), standStill(scenario(drawing))];
    assists.aimHelp(input, seen, 0);
    assists.autoFire(input, seen, 0);
    return [input.aim > 0, input.buttons];
  };
  expect(helped('P....\n....z')).toEqual([true, BUTTONS.fire]);
  expect(helped('P.#..\n..#.z')).toEqual([false, 0]);
});

test('each map has boards of its own', () => {
  const { scope, options } = zombies.setupFields.find(({ key }) => key === 'map');
  expect([scope, options.length]).toEqual(['board', 4]);
});
