// Runs inside the sandbox: what a game is given. Its shapes are only listed here, and painted outside.
({ width, height, colours, sounds, buttons, maxShapes, maxSounds, maxSpriteSide }) => {
  const { isFinite } = Number;
  const goodColours = new Set(colours);
  const goodArt = new Set();
  let [tick, score, ending] = [0, null, null];
  let [down, wasDown, pointerX, pointerY] = [0, 0, 0, 0];
  let [shapes, heard] = [[], []];
  let isDrawing = false;

  function refuse(name, wanted, value) {
    const got = typeof value === 'string' ? `'${value}'` : String(value);
    throw new Error(`${name} needs ${wanted}, but got ${got}.`);
  }

  function number(name, part, value) {
    return isFinite(value) ? value : refuse(name, `a number for ${part}`, value);
  }

  function colourFor(name, colour = 'white') {
    if (goodColours.has(colour)) return colour;
    if (typeof colour !== 'string' || !/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(colour)) {
      refuse(name, "a colour such as 'red' or '#ff8800'", colour);
    }
    return colour;
  }

  function add(shape) {
    if (!isDrawing) throw new Error(`${shape[0]} works only inside function draw().`);
    if (shapes.push(shape) > maxShapes) {
      throw new Error(`One picture may have up to ${maxShapes} shapes. Draw fewer.`);
    }
  }

  /** Makes a function that takes these numbers and then a colour. */
  function shapeOf(name, ...parts) {
    const count = parts.length;
    return (...values) => {
      const shape = [name, colourFor(name, values[count])];
      for (let at = 0; at < count; at++) shape.push(number(name, parts[at], values[at]));
      add(shape);
    };
  }

  function checkArt(art) {
    if (typeof art !== 'string') refuse('sprite', 'rows of letters in quotes', art);
    const rows = art.trim().split(/\s+/);
    if (rows.length > maxSpriteSide || rows.some((row) => row.length > maxSpriteSide)) {
      throw new Error(`A sprite may be up to ${maxSpriteSide} letters wide and tall.`);
    }
    if (goodArt.size > maxShapes) goodArt.clear();
    goodArt.add(art);
  }

  function bitOf(name, button) {
    const place = buttons.indexOf(button);
    return place < 0 ? refuse(name, `one of '${buttons.join("', '")}'`, button) : 1 << place;
  }

  function hear(sound) {
    if (heard.length < maxSounds) heard.push(sound);
  }

  const held = (button) => (down & bitOf('held', button)) !== 0;

  Object.assign(globalThis, {
    WIDTH: width,
    HEIGHT: height,
    clear(top = 'navy', bottom = top) {
      add(['clear', colourFor('clear', top), colourFor('clear', bottom)]);
    },
    rect: shapeOf('rect', 'x', 'y', 'width', 'height'),
    frame: shapeOf('frame', 'x', 'y', 'width', 'height'),
    circle: shapeOf('circle', 'x', 'y', 'radius'),
    ring: shapeOf('ring', 'x', 'y', 'radius'),
    line: shapeOf('line', 'x1', 'y1', 'x2', 'y2'),
    polygon(corners, colour) {
      if (!Array.isArray(corners)) refuse('polygon', 'a list of corners', corners);
      const shape = ['polygon', colourFor('polygon', colour)];
      for (const { x, y } of corners) {
        shape.push(number('polygon', 'each x', x), number('polygon', 'each y', y));
      }
      add(shape);
    },
    sprite(art, x, y, options = {}) {
      if (typeof options !== 'object') refuse('sprite', "options like { colour: 'red' }", options);
      const { angle = 0, scale = 1, flip = false, colour } = options;
      if (!goodArt.has(art)) checkArt(art);
      const place = [number('sprite', 'x', x), number('sprite', 'y', y)];
      const pose = [number('sprite', 'angle', angle), number('sprite', 'scale', scale)];
      add(['sprite', colourFor('sprite', colour), art, ...place, ...pose, Boolean(flip)]);
    },
    text(words, x, y, colour, size = 8) {
      const place = [number('text', 'x', x), number('text', 'y', y), number('text', 'size', size)];
      add(['text', colourFor('text', colour), String(words).slice(0, 200), ...place]);
    },
    camera: (x = 0, y = 0) => add(['camera', number('camera', 'x', x), number('camera', 'y', y)]),
    opacity: (share = 1) => add(['opacity', number('opacity', 'share', share)]),

    held,
    pressed: (button) => (down & ~wasDown & bitOf('pressed', button)) !== 0,
    stick: () => ({ x: held('right') - held('left'), y: held('down') - held('up') }),
    pointer: () => ({ x: pointerX, y: pointerY }),

    sound(name) {
      if (!sounds.includes(name)) refuse('sound', `one of '${sounds.join("', '")}'`, name);
      hear(name);
    },
    note: (pitch = 0) => hear(number('note', 'pitch', pitch)),

    ticks: () => tick,
    addScore: (points = 1) => (score += number('addScore', 'points', points)),
    gameOver(words = 'Game over') {
      ending ??= String(words).slice(0, 24);
    },
  });

  return ({ update, draw }, { input, wantsPicture }) => {
    if (!draw) throw new Error('A game needs a function draw() { } to show it.');
    wasDown = down;
    [down, pointerX, pointerY] = input;
    [shapes, heard] = [[], []];
    isDrawing = false;
    update?.();
    // Even when nobody will see it: a draw that changes things must change them in every replay.
    isDrawing = true;
    draw();
    tick++;
    const isShown = wantsPicture || ending !== null;
    return { shapes: isShown ? shapes : [], sounds: heard, score, ending };
  };
};
