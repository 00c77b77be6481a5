// Four people, each with one device. `choose` works a control; the rest are the shell's commands.
import { expect } from '@playwright/test';
import { control, frames, glideTo } from './harness';
import { plugPad } from './scripted-pad';

const WAYS = ['up', 'down', 'left', 'right'];

/** Walks the focus to a control as a person would: towards it, and another way if that fails. */
async function steerTo(target, step) {
  const tried = new Set();
  for (let steps = 0; steps < 60; steps++) {
    const sight = await target.evaluate((element) => {
      if (element === document.activeElement) return null;
      const [from, to] = [document.activeElement, element].map((each) =>
        each.getBoundingClientRect(),
      );
      const upright = to.top + to.bottom > from.top + from.bottom ? 'down' : 'up';
      const across = to.left + to.right > from.left + from.right ? 'right' : 'left';
      const isLevel = to.top < from.bottom && to.bottom > from.top;
      const at = [...document.querySelectorAll('*')].indexOf(document.activeElement);
      return { at, ways: isLevel ? [across, upright] : [upright, across] };
    });
    if (sight === null) return;
    const way = [...sight.ways, ...WAYS].find((each) => !tried.has(`${sight.at}${each}`));
    tried.add(`${sight.at}${way}`);
    await step(way ?? WAYS[steps % 4]);
  }
  throw new Error(`The focus never reached ${target}`);
}

function steering(page, step, { confirm, back, pause }) {
  return {
    back,
    pause,
    async choose(target) {
      await page.waitForFunction(() => document.activeElement !== document.body);
      await steerTo(target, step);
      await confirm();
    },
    async lower(slider) {
      await steerTo(slider, step);
      await step('left');
    },
  };
}

function pointing(page, poke, pressOverPlay) {
  const choose = async (target, share = 0.5) => {
    await target.click({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    await poke(x + width * share, y + height / 2);
  };
  return {
    choose,
    lower: (slider) => choose(slider, 0.2),
    back: () => choose(control(page, 'Back')),
    pause: () => (pressOverPlay ?? choose)(control(page, 'Pause')),
  };
}

/** Where clicks are shots, a button takes one only once the pointer has rested on it. */
export async function restAndClick(page, button) {
  await glideTo(page, button, 3);
  await expect(button).toHaveAttribute('data-armed');
  await page.mouse.down();
  await page.mouse.up();
}

export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
}

export const DRIVERS = {
  keyboard(page) {
    const key = (name) => () => page.keyboard.press(name);
    const step = (way) => page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    return steering(page, step, { confirm: key('Enter'), back: key('Escape'), pause: key('KeyP') });
  },
  async pad(page) {
    const pad = await plugPad(page);
    const button = (name) => () => pad.press(name);
    return steering(page, pad.press, {
      confirm: button('a'),
      back: button('b'),
      pause: button('start'),
    });
  },
  mouse: (page) =>
    pointing(
      page,
      (x, y) => page.mouse.click(x, y),
      (button) => restAndClick(page, button),
    ),
  async touch(page) {
    const touch = await fingersOn(page);
    return pointing(page, async (x, y) => {
      await touch('touchStart', { x, y });
      await touch('touchEnd');
      await frames(page, 2);
    });
  },
};
