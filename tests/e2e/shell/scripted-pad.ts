// A stand-in for `navigator.getGamepads`. No physical pad is involved.

const BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  trigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** Pads are all of one model, unless given an `id`. With `twinSlot`, one is shown twice. */
export async function plugPad(page, options = {}) {
  const {
    slot = 0,
    twinSlot,
    id = 'Scripted pad',
    mapping = 'standard',
    axes = [0, 0, 0, 0],
  } = options;
  const pad = { id, twinSlot, index: slot, mapping, axes, connected: true };
  /** Changes the pads, and waits until the app has looked at them. */
  const change = (script, value) =>
    page.evaluate(`(async () => {
      (${script})(window.pads, ${slot}, ${JSON.stringify(value)});
      const seen = window.polls;
      while (window.polls < seen + 2) await new Promise((resolve) => setTimeout(resolve));
    })()`);
  await page.evaluate(() => {
    window.pads ??= [null, null, null, null];
    window.polls ??= 0;
    window.rumbles ??= [];
    navigator.getGamepads = () => (window.polls++, window.pads);
  });
  await change((pads, at, plugged) => {
    const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
    pads[at] = {
      ...plugged,
      buttons,
      vibrationActuator: {
        async playEffect() {
          window.rumbles.push(at);
        },
      },
    };
    const { twinSlot: index } = plugged;
    if (index !== undefined) pads[index] = { ...pads[at], index, id: 'Its virtual copy' };
  }, pad);

  const set = (button, value) =>
    change(
      (pads, at, [index, level]) => (pads[at].buttons[index].value = level),
      [BUTTON[button] ?? button, value],
    );
  return {
    set,
    async press(button) {
      await set(button, 1);
      // Joining waits out any echo, which takes less time than a thumb does.
      if (button === 'x') await page.waitForTimeout(150);
      await set(button, 0);
    },
    tilt: (...values) => change((pads, at, tilts) => Object.assign(pads[at].axes, tilts), values),
    unplug: () => change((pads, at) => (pads[at] = null), null),
  };
}
