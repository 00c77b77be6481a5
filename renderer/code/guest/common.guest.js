// Runs inside the sandbox: what every kind of code is given.
(print, seed) => {
  let luck = seed | 0;
  Math.random = () => {
    luck = (luck + 0x9e3779b9) | 0;
    let word = Math.imul(luck ^ (luck >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return ((word ^ (word >>> 16)) >>> 0) / 0x100000000;
  };

  function show(value) {
    if (typeof value !== 'object') return String(value);
    try {
      return JSON.stringify(value);
    } catch {
      return '(something that holds itself)';
    }
  }

  function log(...values) {
    print(values.map(show).join(' '));
  }

  function needPlaces(name, a, b) {
    const odd = typeof a?.x === 'number' && typeof a.y === 'number' ? b : a;
    throw new Error(`${name} needs two things that have an x and a y, but got ${show(odd)}.`);
  }

  function distance(a, b) {
    const across = b?.x - a?.x;
    const down = b?.y - a?.y;
    const length = Math.sqrt(across * across + down * down);
    return length >= 0 ? length : needPlaces('distance', a, b);
  }

  function angleTo(a, b) {
    const angle = Math.atan2(b?.y - a?.y, b?.x - a?.x);
    return angle >= -Math.PI ? angle : needPlaces('angleTo', a, b);
  }

  function nearest(list, place) {
    let best;
    let least = Infinity;
    if (typeof place?.x !== 'number' || !Array.isArray(list)) {
      throw new Error('nearest needs a list, and then something that has an x and a y.');
    }
    const { x, y } = place;
    for (let at = 0; at < list.length; at++) {
      const item = list[at];
      const across = item.x - x;
      const down = item.y - y;
      const square = across * across + down * down;
      if (square < least) {
        best = item;
        least = square;
      }
    }
    return best;
  }

  function inside({ x, y }, corners) {
    let isInside = false;
    let from = corners[corners.length - 1];
    for (const to of corners) {
      if (from.y > y !== to.y > y) {
        const crossing = from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
        if (crossing > x) isInside = !isInside;
      }
      from = to;
    }
    return isInside;
  }

  Object.assign(globalThis, {
    log,
    console: { log, info: log, warn: log, error: log },
    distance,
    angleTo,
    nearest,
    inside,
    random: (low = 1, high = 0) => low + Math.random() * (high - low),
    pick: (list) => list[Math.floor(Math.random() * list.length)],
    clamp: (value, low, high) => Math.max(low, Math.min(high, value)),
    turnTo: (from, to) => Math.atan2(Math.sin(to - from), Math.cos(to - from)),
  });
};
