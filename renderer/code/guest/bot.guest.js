// Runs inside the sandbox: what a bot is given. Its marks are only listed here, and drawn outside.
({ actions, maxMarks }) => {
  const builders = {};
  let scenery = {};
  let marks = [];
  let room = 0;

  function place(name, point) {
    if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return { x: point.x, y: point.y };
    throw new Error(`${name} needs something with an x and a y, but got ${JSON.stringify(point)}.`);
  }

  function add(mark, colour = 'yellow') {
    if (marks.length < room) marks.push({ ...mark, colour: String(colour).slice(0, 20) });
  }

  function pressesIn(answer) {
    if (typeof answer !== 'object' || Array.isArray(answer)) {
      throw new Error('play must return what to press, such as { fire: true }.');
    }
    const presses = {};
    for (const [name, value] of Object.entries(answer)) {
      if (!Object.hasOwn(actions, name)) {
        const known = Object.keys(actions).join(', ');
        throw new Error(`play returned “${name}”, but here a bot can press only: ${known}.`);
      }
      if (value === undefined || value === null) continue;
      presses[name] = actions[name] === 'button' ? Number(Boolean(value)) : value;
      if (!Number.isFinite(presses[name])) {
        throw new Error(`play returned ${String(value)} for ${name}, which must be a number.`);
      }
    }
    return presses;
  }

  /** A function made for one shape of thing builds a list of them far faster than a general one. */
  function builderFor(parts) {
    const fields = parts.split(' ').map((part, place) => {
      const number = `numbers[at + ${place}]`;
      if (part[0] === '!') return `${part.slice(1)}: ${number} === 1`;
      return part[0] === '$' ? `${part.slice(1)}: words[${number}]` : `${part}: ${number}`;
    });
    const build = new Function(
      'numbers, at, count, words',
      `const things = [];
      for (let made = 0; made < count; made++, at += ${fields.length}) things[made] = { ${fields} };
      return things;`,
    );
    return { build, width: fields.length };
  }

  function unpack({ rest, lists, words }, buffer) {
    const numbers = new Float64Array(buffer);
    let at = 0;
    for (const [name, count, parts] of lists) {
      const { build, width } = (builders[parts] ??= builderFor(parts));
      rest[name] = build(numbers, at, count, words);
      at += count * width;
    }
    return Object.assign(rest, scenery);
  }

  Object.assign(globalThis, {
    line(from, to, colour) {
      add({ kind: 'line', at: place('line', from), to: place('line', to) }, colour);
    },
    ring(centre, radius = 20, colour) {
      add({ kind: 'ring', at: place('ring', centre), radius: Math.abs(radius) || 0 }, colour);
    },
    label(words, at, colour) {
      add({ kind: 'label', at: place('label', at), text: String(words).slice(0, 60) }, colour);
    },
  });

  return ({ play }, turn, numbers) => {
    if (!play)
      throw new Error('A bot needs a function play(world) { } that returns what to press.');
    scenery = turn.scenery ?? scenery;
    marks = [];
    room = turn.wantsMarks ? maxMarks : 0;
    const presses = pressesIn(play(unpack(turn.world, numbers)) ?? {});
    return { presses, marks };
  };
};
